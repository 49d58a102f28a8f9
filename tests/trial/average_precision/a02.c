/* ความเที่ยงเฉลี่ย: ลดค่าขีดแบ่งลงทีละค่า ที่แต่ละค่าให้คูณความเที่ยงด้วย
 * ความระลึกได้ที่เพิ่มขึ้นมา แล้วรวมกัน คะแนนที่เท่ากันนับเป็นค่าขีดแบ่งเดียว
 * ถ้าไม่มีบวกเลย ให้คืนค่า 0 n อาจมากถึง 16000 จึงต้องใช้เวลา O(n log n)
 *
 * Average precision: lower the threshold one score at a time; at each, multiply
 * the precision by the recall just gained, and add those up. Tied scores are one
 * threshold. Return 0 with no positives. n reaches 16000: use O(n log n) time.
 *
 *     truth = {1, 0, 1}, score = {0.9, 0.7, 0.6}  ->  1/2 + 1/3 = 0.833...
 *
 *     ./workbook check average_precision
 */
#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    struct confusion c = {0};
    c.fn = count_positives(truth, n);
    struct sample *queue = rank_by_score(truth, score, n);
    double area = 0.0;
    double last = 0.0;
    for (size_t i = 0; i < n; i++) {
        if (queue[i].truth == 1) {
            c.tp++;
            c.fn--;
        } else {
            c.fp++;
        }
        // end of a group of equal scores
        if (queue[i + 1].score != queue[i].score || i + 1 == n) {
            area += precision(c) * (recall(c) - last);
            last = recall(c);
        }
    }
    free(queue);
    return area;
}
