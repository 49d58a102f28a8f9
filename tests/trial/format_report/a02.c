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
    int len = snprintf(out, size, REPORT_FORMAT,
                       accuracy_from_counts(c),
                       recall(c),
                       precision(c),
                       f1_score(c));
    return len;
}
