/* รายงานหนึ่งบรรทัด: เขียนความแม่นยำ ความเที่ยง ความระลึกได้ และ F1 ลงใน out
 * ตามรูปแบบ REPORT_FORMAT ใน metrics.h โดยไม่ขึ้นบรรทัดใหม่
 * ห้ามเขียนเกิน size ไบต์ และให้คืนความยาวของข้อความเต็ม เหมือนที่ snprintf ทำ
 *
 * A one-line report: write accuracy, precision, recall and F1 to out, in the
 * REPORT_FORMAT of metrics.h, with no newline. Write at most size bytes, and
 * return the length of the whole line, just as snprintf does.
 *
 *     tp = 3, fp = 2, fn = 0, tn = 5
 *     ->  แม่น=0.800 : เที่ยง=0.600 : ระลึก=1.000 : f1=0.750
 *
 *     ./workbook check format_report
 */
#include "metrics.h"

#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    double s[4];
    s[0] = accuracy_from_counts(c);
    s[1] = precision(c);
    s[2] = recall(c);
    s[3] = f1_score(c);
    return sprintf(out, REPORT_FORMAT, s[0], s[1], s[2], s[3]);
}
