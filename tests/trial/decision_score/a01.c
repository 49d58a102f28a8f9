/* คะแนนของคนไข้หนึ่งคน: คูณค่าที่วัดได้ทั้ง d ค่าใน row ด้วยค่าน้ำหนักของค่านั้นใน w
 * รวมกัน แล้วบวกไบแอส
 *
 * One patient's score: multiply each of the d measurements in row by its weight
 * in w, add them up, and add the bias.
 *
 *     w = {2, 3}, bias = -10, row = {1, 4}  ->  4
 *
 *     ./workbook check decision_score
 */
#include "metrics.h"

double decision_score(const double *w, double bias, const double *row, size_t d)
{
	double s = 0;
	for (size_t j = 0; j < d; j++) {
		s += w[j] * row[j] + bias;
	}
	return s;
}
