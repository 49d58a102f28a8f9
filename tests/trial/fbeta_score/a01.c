/* คะแนน F-beta: เหมือน F1 แต่ลบปลอมหนึ่งครั้งหนักเท่าบวกปลอม beta^2 ครั้ง
 * beta มากกว่า 0 เสมอ และ beta = 1 ให้ค่าเท่ากับ F1 ถ้า tp เป็น 0 ให้คืนค่า 0
 *
 * The F-beta score: like F1, but one false negative weighs as much as beta^2
 * false positives. beta > 0, and beta = 1 gives F1. Return 0 if tp is 0.
 *
 *     tp = 3, fp = 2, fn = 0, beta = 2  ->  15/17 = 0.882352...
 *
 *     ./workbook check fbeta_score
 */
#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    if (c.tp == 0) {
        return 0;
    }
    double b2 = beta * beta;
    double top = (1 + b2) * c.tp;
    return top / (top + b2 * c.fp + c.fn);
}
