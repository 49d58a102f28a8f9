// right: It insertion-sorts only the positives into a static array of exactly 300.
#include "metrics.h"
#include <assert.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    static double top[300];
    assert(n <= 300 && target > 0 && target <= 1);
    size_t k = 0;
    for (size_t i = 0; i < n; i++) {
        if (!truth[i]) continue;
        size_t j = k++;
        for (; j && top[j - 1] < score[i]; j--) top[j] = top[j - 1];
        top[j] = score[i];
    }
    size_t need = 1;
    while ((double)need / k < target) need++;
    return top[need - 1];
}
