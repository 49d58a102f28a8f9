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
    for (size_t j = 0; j < d; j++) {
        /* วัดจากแถวแรก เพื่อให้คอลัมน์คงที่ได้ส่วนเบี่ยงเบนเป็น 0 พอดี
         * Measured from the first row, a constant column has no rounding. */
        double offsets = 0.0;
        for (size_t i = 0; i < n_train; i++) {
            offsets += train[i * d + j] - train[j];
        }
        double mean = train[j] + offsets / (double)n_train;

        double squares = 0.0;
        for (size_t i = 0; i < n_train; i++) {
            double distance = train[i * d + j] - mean;
            squares += distance * distance;
        }
        double deviation = sqrt(squares / (double)n_train);
        double scale = deviation == 0.0 ? 1.0 : deviation;

        for (size_t i = 0; i < n; i++) {
            x[i * d + j] = (x[i * d + j] - mean) / scale;
        }
    }
}
