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
              double target) {
  double best = 0;
  int pred[300];
  for (size_t i = 0; i < n; i++) {
    apply_threshold(score, n, score[i], pred);
    double r = recall(count_outcomes(truth, pred, n));
    if (r >= target && score[i] > best) {
      best = score[i];
    }
  }
  return best;
}
