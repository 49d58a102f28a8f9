/* ความจำเพาะ: ตัวอย่างที่ค่าจริงเป็นลบ เราทายว่าเป็นลบเป็นสัดส่วนเท่าไร
 * ถ้าค่าจริงไม่มีลบเลย ให้คืนค่า 0 จำนวนอาจมากเกินกว่าที่ int จะเก็บได้
 *
 * Specificity: of the samples that really are negative, what share did we
 * call negative? Return 0 if none is. A count may be too large for an int.
 *
 *     tp = 3, fp = 2, fn = 0, tn = 6  ->  0.75
 *
 *     ./workbook check specificity
 */
#include "metrics.h"

double specificity(struct confusion c)
{
    size_t really_negative = c.tn + c.fp;
    if (really_negative == 0) {
        return 0.0;
    }
    return (double)c.tn / (double)really_negative;
}
