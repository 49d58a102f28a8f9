/* ค่าเฉลี่ยถ่วงน้ำหนัก: เฉลี่ย F1 ของทุกกลุ่ม โดยกลุ่มที่มีใน truth มาก
 * ก็มีน้ำหนักมากตามจำนวนนั้น ถ้าไม่มีตัวอย่างเลย ให้คืนค่า 0
 *
 * The weighted average: average the F1 of the classes, each counting as often
 * as it occurs in truth. Return 0 for no samples.
 *
 *     truth = {0, 0, 0, 0, 1}, predicted = {0, 0, 0, 0, 2}  ->  0.8
 *
 *     ./workbook check f1_weighted
 */
#include "metrics.h"

#include <math.h>
#include <stdlib.h>

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int *buf = (int *)malloc(2 * n * sizeof(int));
    size_t count = distinct_labels(truth, predicted, n, buf);
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        struct confusion c = one_vs_rest(truth, predicted, n, buf[i]);
        total += f1_score(c) * (c.tp + c.fn);
    }
    return total / n;
    free(buf);
}
