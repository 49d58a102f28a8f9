/* หนึ่งต่อที่เหลือ: ให้ label เป็นบวก กลุ่มอื่นทั้งหมดเป็นลบ แล้วนับผลสี่แบบ
 * การทายสลับกันระหว่างกลุ่มอื่นสองกลุ่ม ยังนับเป็นลบจริง
 *
 * One against the rest: call label positive and every other class negative, and
 * count the four outcomes. Mixing up two other classes is still a true negative.
 *
 *     truth = {2, 2, 0, 1}, predicted = {2, 1, 1, 0}, label = 2
 *     ->  tp = 1, fp = 0, fn = 1, tn = 2
 *
 *     ./workbook check one_vs_rest
 */
#include "metrics.h"

#include <stdlib.h>

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    int *t = malloc((n + 1) * sizeof(int));
    binarize(truth, n, label, t);
    struct confusion res = count_outcomes(t, predicted, n);
    free(t);
    return res;
}
