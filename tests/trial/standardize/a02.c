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

static double col_mean(const double *a, size_t rows, size_t d, size_t col)
{
  double s = 0;
  for (size_t r = 0; r < rows; r++)
    s += a[r * d + col];
  return s / rows;
}

static double col_sd(const double *a, size_t rows, size_t d, size_t col)
{
  double m = col_mean(a, rows, d, col);
  double s = 0;
  int varies = 0;
  for (size_t r = 0; r < rows; r++)
  {
    s += (a[r * d + col] - m) * (a[r * d + col] - m);
    if (a[r * d + col] != a[col])
      varies = 1;
  }
  return varies ? sqrt(s / rows) : 0;
}

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
  for (size_t c = 0; c < d; c++)
  {
    double m = col_mean(x, n, d, c);
    double sd = col_sd(x, n, d, c);
    for (size_t r = 0; r < n; r++)
    {
      x[r * d + c] -= m;
      if (sd > 0)
        x[r * d + c] /= sd;
    }
  }
}
