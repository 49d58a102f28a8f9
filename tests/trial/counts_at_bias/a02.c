/* เลื่อนเส้นแล้วนับใหม่: ทายทุกแถวด้วย w และไบแอสที่ให้มา (บวกเมื่อคะแนนมากกว่า 0)
 * เทียบกับ truth แล้วคืนจำนวนของผลทั้งสี่แบบ n อาจเป็น 0 หรือหลายพันก็ได้
 *
 * Move the line and count again: predict each row with this w and bias (positive
 * above 0), compare with truth, and return the four counts. n may be 0, or in
 * the thousands.
 *
 *     w = {1}, bias = -2, x = {1, 2, 3}, truth = {0, 1, 1}
 *     ->  tp = 1, fp = 0, fn = 1, tn = 1
 *
 *     ./workbook check counts_at_bias
 */
#include "metrics.h"

#include <stdlib.h>

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    struct confusion out = {0};
    for (size_t i = 0; i < n; i++)
    {
        double sum = 0;
        for (size_t j = 0; j < d; j++)
            sum += w[j] * x[i * d + j];
        int yes = sum > bias;
        if (yes && truth[i])
            out.tp++;
        else if (yes)
            out.fp++;
        else if (truth[i])
            out.fn++;
        else
            out.tn++;
    }
    return out;
}
