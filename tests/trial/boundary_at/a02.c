/* เส้นแบ่งคือจุด (a, b) ทั้งหมดที่ได้คะแนน 0 พอดี เมื่อรู้ a ให้หา b ที่อยู่บนเส้น
 * w[0] เป็นค่าน้ำหนักของ a และ w[1] เป็นของ b ซึ่งไม่เป็น 0
 *
 * The dividing line is all the points (a, b) that score exactly 0. Given a, find
 * the b on the line. w[0] weighs a, and w[1], which is never 0, weighs b.
 *
 *     w = {2, 4}, bias = -10, a = 1  ->  2
 *
 *     ./workbook check boundary_at
 */
#include "metrics.h"

double boundary_at(const double *w, double bias, double a)
{
    double slope = -w[1] / w[0];
    double intercept = -bias / w[0];
    return slope * a + intercept;
}
