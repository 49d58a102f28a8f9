/* นับว่าผลแต่ละแบบเกิดกี่ครั้ง แล้วคืนทั้งสี่จำนวนใน struct confusion
 * เรียกใช้ outcome_of จากข้อที่แล้วได้
 *
 * Count how often each outcome occurs, and return the four counts in a struct
 * confusion. You may call outcome_of from the last exercise.
 *
 *     truth = {1, 0, 0, 0}, predicted = {1, 1, 1, 0}
 *     ->  tp = 1, fp = 2, fn = 0, tn = 1
 *
 *     ./workbook check count_outcomes
 */
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
								size_t n)
{
	struct confusion m = {0, 0, 0, 0};
	for (size_t p = 0; p < n; p++) {
		if (truth[p] == 1) {
			/* ill patients */
			if (predicted[p] == 1)
				m.tp += 1;
			else
				m.fp += 1;
		} else {
			/* healthy patients */
			if (predicted[p] == 0)
				m.tn += 1;
			else
				m.fn += 1;
		}
	}
	return m;
}
