/* หาเส้นที่ดีที่สุด: ตั้ง w และ *bias เป็น 0 แล้ววนหาเกรเดียนต์และเรียก newton_step
 * (มีให้ใน support/newton.h) จนก้าวเล็กมาก จะใช้วิธีอื่นก็ได้ ขอให้ค่าสูญเสีย
 * ห่างจากค่าต่ำสุดไม่เกิน 1e-6 ภายในเวลา CPU 3 วินาที ตัวตรวจใช้ n <= 1000
 *
 * Find the best line: set w and *bias to 0, then repeat "gradient, newton_step"
 * (given in support/newton.h) until the step is tiny. Any method passes whose
 * loss ends within 1e-6 of the least, in 3 s of CPU time. The checks have
 * n <= 1000.
 *
 *     x = {-1, 1}, truth = {0, 1}, d = 1  ->  w = {0.674831...}, *bias = 0
 *
 *     ./workbook check logistic_fit
 */
#include "metrics.h"
#include "support/newton.h"

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double g[d + 1];
    for(size_t j = 0; j < d; j++){
        w[j] = 0;
    }
    *bias = 0;
    logistic_gradient(w, *bias, x, truth, n, d, g);
    for(int it = 0; it < 100; it++){
        if(newton_step(w, bias, g, x, n, d) < 1e-9){
            break;
        }
    }
}
