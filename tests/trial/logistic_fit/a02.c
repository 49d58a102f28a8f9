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

#include <stdlib.h>

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
	double *grad = malloc((d + 1) * sizeof(double));
	double change;
	int rounds = 0;
	*bias = 0.0;
	for (size_t i = 0; i < d; i++)
		w[i] = 0.0;
	do {
		logistic_gradient(w, *bias, x, truth, n, d, grad);
		change = newton_step(w, &bias, grad, x, n, d);
		rounds++;
	} while (change > 1e-9 && rounds < 100);
	free(grad);
}
