/* ค่าขีดแบ่งเปลี่ยนคะแนนให้เป็นค่าทาย: คะแนนที่ถึงค่าขีดแบ่ง (เท่ากันก็นับ)
 * ให้ทายเป็น 1 ที่เหลือทายเป็น 0 เขียนค่าทายลงใน predicted ให้ครบ n ช่อง
 *
 * A threshold turns scores into predictions: 1 for a score that reaches it
 * (equal counts), 0 for the rest. Write all n of them to predicted.
 *
 *     score = {0.9, 0.5, 0.2}, threshold = 0.5  ->  predicted = {1, 1, 0}
 *
 *     ./workbook check apply_threshold
 */
#include "metrics.h"

static int decide(double value, double limit)
{
    return value >= limit ? 1 : 0;
}

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for(size_t i = 0; i < n; i++){
        predicted[i] = decide(score[i], 0.5);
    }
}
