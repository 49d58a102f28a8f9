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
    confusion counts = {0};
    for (size_t i = 0; i < n; i++) {
        int t = truth[i];
        int p = predicted[i];
        counts.tp += t && p;
        counts.fp += !t && p;
        counts.fn += t && !p;
        counts.tn += !t && !p;
    }
    return counts;
}
