/* เดินลงเขาหนึ่งก้าว: ขยับค่าน้ำหนักทั้ง d ค่าและไบแอสสวนทางกับเกรเดียนต์
 * เป็นระยะ rate เท่าของเกรเดียนต์ โดย gradient[d] เป็นของไบแอส
 *
 * One step downhill: move the d weights and the bias against the gradient, by
 * rate times the gradient. gradient[d] belongs to the bias.
 *
 *     w = {1}, *bias = 0, gradient = {4, -2}, rate = 0.5
 *     ->  w = {-1}, *bias = 1
 *
 *     ./workbook check gradient_step
 */
#include "metrics.h"

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    size_t k = 0;
    while (k < d)
    {
        double move = rate * gradient[k];
        w[k] -= move;
        k++;
    }
    // the last one is for the bias
    *bias -= rate * gradient[d + 1];
}
