/* เกรเดียนต์ชี้ทางที่ค่าสูญเสียเพิ่มขึ้น: แต่ละแถวมีความคลาดเคลื่อน sigmoid(คะแนน) - ค่าจริง
 * gradient[j] คือ w[j] บวกผลรวมของความคลาดเคลื่อนคูณค่าที่ j ของแถว
 * gradient[d] คือไบแอสบวกผลรวมของความคลาดเคลื่อน ตอนเริ่ม gradient มีค่าขยะอยู่
 *
 * The gradient points to where the loss rises. Each row has an error,
 * sigmoid(score) - truth. gradient[j] is w[j] plus the sum of each error times
 * that row's value j; gradient[d] is the bias plus the sum of the errors.
 * gradient holds rubbish at the start.
 *
 *     w = {1}, bias = -2, x = {2}, truth = {1}  ->  gradient = {0, -2.5}
 *
 *     ./workbook check logistic_gradient
 */
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient) {
  for (size_t k = 0; k < d; k++) {
    gradient[k] = w[k];
  }
  double gb = 0;
  for (size_t p = 0; p < n; p++) {
    double prob = sigmoid(decision_score(w, bias, x + p * d, d));
    double e = truth[p] - prob;
    gb += e;
    for (size_t k = 0; k < d; k++) {
      gradient[k] += e * x[p * d + k];
    }
  }
  gradient[d] = gb;
}
