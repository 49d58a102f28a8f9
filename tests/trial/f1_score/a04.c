/* คะแนน F1: ค่าเฉลี่ยฮาร์มอนิกของความเที่ยงกับความระลึกได้
 * จะเรียกฟังก์ชันจากข้อก่อน ๆ หรือคิดจากจำนวนโดยตรงก็ได้ ถ้า tp เป็น 0 ให้คืนค่า 0
 *
 * The F1 score: the harmonic mean of precision and recall. Call your earlier
 * functions, or work straight from the counts. Return 0 if tp is 0.
 *
 *     tp = 3, fp = 2, fn = 0, tn = 5  ->  0.75
 *
 *     ./workbook check f1_score
 */
#include "metrics.h"

double f1_score(struct confusion c)
{
	double first = accuracy_from_counts(c);
	double second = recall(c);
	double f1 = harmonic_mean(first, second);
	return f1;
}
