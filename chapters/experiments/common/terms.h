/* The names of the scores, so that every table and figure uses the same. */
#ifndef TERMS_H
#define TERMS_H

#include "experiment.h"

#define ACCURACY SAY("Accuracy", "ความแม่นยำ")
#define PRECISION SAY("Precision", "ความเที่ยง")
#define RECALL SAY("Recall", "ความระลึกได้")
#define SUPPORT SAY("Support", "จำนวนจริง")
#define THRESHOLD SAY("Threshold", "ค่าขีดแบ่ง")
#define BIAS SAY("Bias", "ไบแอส")
#define DEVICE SAY("Device", "เครื่อง")

#endif
