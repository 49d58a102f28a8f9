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

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (size_t i = 0; i < n; i++)
    {
        if (score[i] > threshold)
        {
            predicted[i] = 1;
        }
        else
        {
            predicted[i] = 0;
        }
    }
}
