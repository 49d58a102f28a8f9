/* ความระลึกได้: ตัวอย่างที่ค่าจริงเป็นบวก เราหาเจอเป็นสัดส่วนเท่าไร
 * ถ้าค่าจริงไม่มีบวกเลย ให้คืนค่า 0 จำนวนอาจมากเกินกว่าที่ int จะเก็บได้
 *
 * Recall: of the samples that really are positive, what share did we find?
 * Return 0 if none is positive. A count may be too large for an int.
 *
 *     tp = 1, fp = 0, fn = 3, tn = 6  ->  0.25
 *
 *     ./workbook check recall
 */
#include "metrics.h"

static double ratio(size_t a, size_t b)
{
    if (b == 0)
    {
        return 0;
    }
    return (double)a / b;
}

double recall(struct confusion c)
{
    return ratio(c.fn, c.tp + c.fn);
}
