// wrong: It keeps the positives' scores in an array of 256.
// told: own_array_overrun
#include "metrics.h"

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double s[256];
    int m = 0, k = 1;
    for (size_t i = 0; i < n; i++) {
        if (!truth[i]) continue;
        int j = m++;
        for (; j > 0 && s[j - 1] < score[i]; j--) s[j] = s[j - 1];
        s[j] = score[i];
    }
    while (k < m && (double)k / m < target) k++;
    return s[k - 1];
}
