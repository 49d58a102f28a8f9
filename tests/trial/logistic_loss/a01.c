/* ค่าสูญเสียบอกว่าเส้นแบ่งแย่แค่ไหน: แถวที่ได้คะแนน m เสีย ln(1 + e^-m) ถ้าค่าจริงเป็นบวก
 * และเสีย ln(1 + e^m) ถ้าเป็นลบ ให้รวมทุกแถว (ไม่ต้องเฉลี่ย) แล้วบวกค่าปรับ
 * คือครึ่งหนึ่งของผลรวมกำลังสองของค่าน้ำหนักและไบแอส ระวัง exp ล้นเมื่อ m เกิน 709
 *
 * The loss says how bad a line is. A row that scores m loses ln(1 + e^-m) if it
 * is positive, and ln(1 + e^m) if not. Sum the rows (no mean), and add the
 * penalty: half the sum of the squares of the weights and the bias.
 * Mind that exp overflows beyond 709, and m may be larger than that.
 *
 *     w = {1}, bias = -2, x = {2}, truth = {1}  ->  ln 2 + 2.5 = 3.193147...
 *
 *     ./workbook check logistic_loss
 */
#include "metrics.h"

#include <math.h>

static double softplus(double z)
{
	if (z > 0)
	{
		return z + log(1 + exp(-z));
	}
	return log(1 + exp(z));
}

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
	double loss = 0;
	for (size_t i = 0; i < n; i++)
	{
		double m = decision_score(w, bias, x + i * d, d);
		loss += softplus(truth[i] ? -m : m) / n;
	}
	double pen = bias * bias;
	for (size_t j = 0; j < d; j++)
	{
		pen += w[j] * w[j];
	}
	return loss + pen / 2;
}
