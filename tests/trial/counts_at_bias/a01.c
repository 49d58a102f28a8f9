/* เลื่อนเส้นแล้วนับใหม่: ทายทุกแถวด้วย w และไบแอสที่ให้มา (บวกเมื่อคะแนนมากกว่า 0)
 * เทียบกับ truth แล้วคืนจำนวนของผลทั้งสี่แบบ n อาจเป็น 0 หรือหลายพันก็ได้
 *
 * Move the line and count again: predict each row with this w and bias (positive
 * above 0), compare with truth, and return the four counts. n may be 0, or in
 * the thousands.
 *
 *     w = {1}, bias = -2, x = {1, 2, 3}, truth = {0, 1, 1}
 *     ->  tp = 1, fp = 0, fn = 1, tn = 1
 *
 *     ./workbook check counts_at_bias
 */
#include "metrics.h"

#include <stdlib.h>

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                const int *truth, size_t n, size_t d)
{
  struct confusion c = {0};
  if(n == 0)
  {
    return c;
  }
  int *pred = malloc(d * sizeof(int));
  predict(w, bias, x, n, d, pred);
  c = count_outcomes(truth, pred, n);
  free(pred);
  return c;
}
