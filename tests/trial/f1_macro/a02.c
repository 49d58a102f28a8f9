/* ค่าเฉลี่ยแบบมาโคร: หา F1 ของทุกกลุ่มที่พบใน truth หรือ predicted ทีละกลุ่ม
 * แล้วเฉลี่ยโดยให้ทุกกลุ่มสำคัญเท่ากัน ถ้าไม่มีตัวอย่างเลย ให้คืนค่า 0
 * n อาจเป็นหลายพัน ถ้าจองหน่วยความจำด้วย malloc อย่าลืม free
 *
 * The macro average: find the F1 of each class in truth or predicted, and
 * average them with every class counting the same. Return 0 for no samples.
 * n may be in the thousands. If you malloc, remember to free.
 *
 *     truth = {0, 0, 0, 0, 1}, predicted = {0, 0, 0, 0, 2}  ->  0.333...
 *
 *     ./workbook check f1_macro
 */
#include "metrics.h"

#include <math.h>
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if(n == 0)
        return 0;
    int *lab = malloc(sizeof(int) * n * 2);
    if(lab == NULL)
        return NAN;
    size_t K = distinct_labels(truth, predicted, n, lab);
    double p = 0, r = 0;
    for(size_t i = 0; i < K; i++){
        struct confusion c = one_vs_rest(truth, predicted, n, lab[i]);
        p += precision(c);
        r += recall(c);
    }
    free(lab);
    return harmonic_mean(p / K, r / K);
}
