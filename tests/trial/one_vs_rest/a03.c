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

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    struct confusion r = {0, 0, 0, 0};
    for (size_t i = 0; i < n; i++)
    {
        int is = truth[i] == label;
        int said = predicted[i] == labels;
        if (is && said)
            r.tp++;
        else if (said)
            r.fp++;
        else if (is)
            r.fn++;
        else
            r.tn++;
    }
    return r;
}
