/* The terms that several tables and figures share. */
#ifndef TERMS_H
#define TERMS_H

#include "experiment.h"

#define ACCURACY SAY("Accuracy", "ความแม่นยำ")
#define PRECISION SAY("Precision", "ความเที่ยง")
#define RECALL SAY("Recall", "ความระลึกได้")
#define CLASS SAY("Class", "กลุ่ม")
#define SUPPORT SAY("Support", "จำนวนตัวอย่าง")
#define THRESHOLD SAY("Threshold", "ค่าขีดแบ่ง")
#define TRUTH SAY("Truth", "ค่าจริง")
#define PREDICTION SAY("Prediction", "ค่าทาย")
#define CALLED_POSITIVE SAY("called positive", "ทายว่าบวก")
#define CALLED_NEGATIVE SAY("called negative", "ทายว่าลบ")
#define DEVICE SAY("Device", "เครื่อง")

#endif
