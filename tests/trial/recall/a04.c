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

double recall(struct confusion c)
{
	if (c.tp + c.fn > 0) {
		double rec = (double)c.tp / (c.tp + c.fn);
	} else {
		double rec = 0;
	}
	return rec;
}
