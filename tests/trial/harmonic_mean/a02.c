/* ค่าเฉลี่ยฮาร์มอนิก: กลับเศษเป็นส่วนทั้งสองค่า เฉลี่ยกัน แล้วกลับคืน
 * ผลที่ได้จะเอนไปหาค่าที่น้อยกว่า a และ b ไม่ติดลบ ถ้ามีตัวใดเป็น 0 ให้คืนค่า 0
 *
 * The harmonic mean: take both reciprocals, average them, and flip that back.
 * It leans to the smaller value. Neither is negative. Return 0 if either is 0.
 *
 *     a = 0.6, b = 1  ->  0.75
 *
 *     ./workbook check harmonic_mean
 */
#include "metrics.h"

double harmonic_mean(double a, double b)
{
    if (a == 0.0 || b == 0.0)
        return 0.0;
    double inv_a = 1.0 / a;
    double inv_b = 1.0 / b;
    double mean = (inv_a + inv_b) / 2.0;
    return mean;
}
