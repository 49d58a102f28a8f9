/* ปรับทุกคอลัมน์ให้อยู่ในมาตราเดียวกัน: เอาแต่ละค่าใน x ลบค่าเฉลี่ย แล้วหารด้วย
 * ส่วนเบี่ยงเบนมาตรฐาน (แบบหารด้วย n_train) ของคอลัมน์นั้นใน train ไม่ใช่ใน x
 * ถ้าคอลัมน์ใน train เป็นค่าคงที่ ให้ลบค่าเฉลี่ยอย่างเดียว
 *
 * Put every column on one scale: from each value in x take the mean, then divide
 * by the standard deviation (the kind that divides by n_train) of that column of
 * train, not of x. If a column of train is constant, only take the mean away.
 *
 *     train = {1, 5}, x = {7, 3}, d = 1  ->  x = {2, 0}
 *
 *     ./workbook check standardize
 */
#include "metrics.h"

#include <math.h>

static double column_mean(const double *a, size_t rows, size_t d, size_t col)
{
  double s = 0;
  for (size_t r = 0; r < rows; r++)
    s += a[r * d + col];
  return s / rows;
}

void standardize(double *x, size_t n, size_t d, const double *train,
         size_t n_train)
{
  for (size_t col = 0; col < d; col++)
  {
    double mu = column_mean(x, n, d, col);
    double var = 0;
    int varies = 0;
    for (size_t r = 0; r < n_train; r++)
    {
      double v = train[r * d + col];
      var += (v - mu) * (v - mu) / n_train;
      if (v != train[col])
        varies = 1;
    }
    for (size_t r = 0; r < n; r++)
    {
      x[r * d + col] -= mu;
      if (varies)
        x[r * d + col] /= var;
    }
  }
}
