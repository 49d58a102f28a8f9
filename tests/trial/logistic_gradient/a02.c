/* เกรเดียนต์ชี้ทางที่ค่าสูญเสียเพิ่มขึ้น: แต่ละแถวมีความคลาดเคลื่อน sigmoid(คะแนน) - ค่าจริง
 * gradient[j] คือ w[j] บวกผลรวมของความคลาดเคลื่อนคูณค่าที่ j ของแถว
 * gradient[d] คือไบแอสบวกผลรวมของความคลาดเคลื่อน ตอนเริ่ม gradient มีค่าขยะอยู่
 *
 * The gradient points to where the loss rises. Each row has an error,
 * sigmoid(score) - truth. gradient[j] is w[j] plus the sum of each error times
 * that row's value j; gradient[d] is the bias plus the sum of the errors.
 * gradient holds rubbish at the start.
 *
 *     w = {1}, bias = -2, x = {2}, truth = {1}  ->  gradient = {0, -2.5}
 *
 *     ./workbook check logistic_gradient
 */
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
	size_t i, j;
	for (j = 0; j < d; j++)
		gradient[j] = 0;

	for (i = 0; i < n; i++)
	{
		double e = sigmoid(decision_score(w, bias, &x[i * d], d)) - truth[i];
		for (j = 0; j < d; j++)
			gradient[j] += e * x[i * d + j];
		gradient[d] += e;
	}

	/* penalty */
	for (j = 0; j < d; j++)
		gradient[j] += w[j];
	gradient[d] += bias;
}
