/* หาความแม่นยำอีกครั้ง คราวนี้จากจำนวนทั้งสี่ ผลแบบใดบ้างที่นับว่าทายถูก
 * ถ้าทั้งสี่ค่าเป็น 0 ให้คืนค่า 0 จำนวนอาจมากเกินกว่าที่ int จะเก็บได้
 *
 * Accuracy again, now from the four counts. Which outcomes are right answers?
 * Return 0 if all four are 0. A count may be too large for an int.
 *
 *     tp = 3, fp = 2, fn = 0, tn = 5  ->  0.8
 *
 *     ./workbook check accuracy_from_counts
 */
#include "metrics.h"

static size_t everyone(struct confusion c)
{
    return c.tp + c.fp + c.fn + c.tn;
}

double accuracy_from_counts(struct confusion c)
{
    size_t correct = c.tp + c.fp;
    size_t n = everyone(c);
    return n ? (double)correct / (double)n : 0.0;
}
