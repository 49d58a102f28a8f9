/* เข้มงวดได้แค่ไหน: ลองใช้แต่ละค่าใน score เป็นค่าขีดแบ่ง แล้วคืนค่าที่สูงที่สุด
 * ที่ยังได้ความระลึกได้อย่างน้อย target (0 < target <= 1)
 * มีบวกอย่างน้อยหนึ่งตัวเสมอ คะแนนไม่ได้เรียง อาจซ้ำหรือติดลบ และ n <= 300
 *
 * How strict can we be? Try each value in score as the threshold, and return
 * the highest whose recall is still at least target (0 < target <= 1).
 * There is always a positive. Scores are unsorted, and may be tied or negative.
 * n <= 300, so a loop inside a loop is fine.
 *
 *     truth = {1, 0, 1}, score = {0.4, 0.6, 0.9}, target = 1  ->  0.4
 *
 *     ./workbook check threshold_for_recall
 */
#include "metrics.h"

#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    size_t pos = count_positives(truth, n);
    size_t tp = 0;
    double top = -HUGE_VAL;

    for (size_t a = 0; a < n; a++) {
        for (size_t b = 0; b < n; b++) {
            if (truth[b] == 1 && score[b] >= score[a]) {
                tp++;
            }
        }
        double r = (double)tp / pos;
        if (r >= target && score[a] > top) {
            top = score[a];
        }
    }
    return top;
}
