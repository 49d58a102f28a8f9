/* ความเที่ยง: เมื่อเราทายว่าบวก คำทายนั้นถูกเป็นสัดส่วนเท่าไร
 * ถ้าไม่เคยทายว่าบวกเลย ให้คืนค่า 0 จำนวนอาจมากเกินกว่าที่ int จะเก็บได้
 *
 * Precision: when we predict positive, how often are we right?
 * Return 0 if we never predicted positive. A count may be too large for an int.
 *
 *     tp = 3, fp = 2, fn = 0, tn = 5  ->  0.6
 *
 *     ./workbook check precision
 */
#include "metrics.h"

double precision(struct confusion c)
{
    if (c.tp + c.fp == 0)
        return 0;
    double p = (double)(c.tp / (c.tp + c.fp));
    return p;
}
