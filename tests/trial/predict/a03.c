/* ทายคนไข้ทุกคน: x เก็บ n แถว แถวละ d ค่า ต่อกันเป็นอาร์เรย์เดียว
 * แถวที่คะแนนมากกว่า 0 ให้ทายเป็น 1 ที่เหลือ (รวมทั้งที่ได้ 0 พอดี) ทายเป็น 0
 *
 * Predict every patient: x holds n rows of d values, end to end in one array.
 * Predict 1 for a row that scores above 0, and 0 otherwise (at exactly 0 too).
 *
 *     w = {2, 3}, bias = -10, x = {1, 4,  2, 2}  ->  predicted = {1, 0}
 *
 *     ./workbook check predict
 */
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
  for(size_t i = 0; i < n; i++){
    double sum = 0;
    for(size_t j = 0; j < d; j++){
      sum += w[j] * x[i][j];
    }
    sum += bias;
    predicted[i] = sum > 0 ? 1 : 0;
  }
}
