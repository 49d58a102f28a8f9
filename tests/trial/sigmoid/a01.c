/* ซิกมอยด์บีบคะแนน z ให้เป็นความน่าจะเป็นระหว่าง 0 ถึง 1: หนึ่งส่วน (1 + e^-z)
 * ต้องได้คำตอบที่ถูกแม้ z จะเป็น 1000 หรือ -1000
 *
 * The sigmoid squeezes a score z into a probability from 0 to 1: one over
 * (1 + e^-z). It must be right even where z is 1000 or -1000.
 *
 *     z = 0  ->  0.5          z = 2  ->  0.880797...
 *
 *     ./workbook check sigmoid
 */
#include "metrics.h"

#include <math.h>

double sigmoid(double z)
{
    double e = exp(z);
    return 1.0 / (1.0 + e);
}
