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

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train) {
  for (size_t j = 0; j < d; j++) {
    double m = 0, v = 0;
    double lo = train[j], hi = train[j];
    for (size_t i = 0; i < n_train; i++) {
      m += train[i * d + j];
      lo = fmin(lo, train[i * d + j]);
      hi = fmax(hi, train[i * d + j]);
    }
    m = m / n_train;
    for (size_t i = 0; i < n_train; i++) {
      v += (train[i * d + j] - m) * (train[i * d + j] - m);
    }
    double dev = 1;
    if (lo != hi) {
      dev = sqrt(v / n_train);
    }
    for (size_t i = 0; i < n_train; i++) {
      x[i * d + j] = x[i * d + j] - m / dev;
    }
  }
}
