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
                 size_t n_train)
{
	for (size_t k = 0; k < d; k++) {
		double mu = 0.0, var = 0.0;
		for (size_t i = 0; i < n_train; i++)
			mu += train[i * d + k];
		mu = mu / n_train;
		for (size_t i = 0; i < n_train; i++)
			var += (train[i * d + k] - mu) * (train[i * d + k] - mu);
		double spread = var / n_train;
		for (size_t i = 0; i < n; i++)
			x[i * d + k] = (x[i * d + k] - mu) / spread;
	}
}
