// right: It insertion-sorts the scores of the positives only.
#include "metrics.h"

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double s[300];
    int m = 0;
    for (size_t i = 0; i < n; i++) {
        if (!truth[i]) continue;
        int j = m++;
        for (; j > 0 && s[j - 1] < score[i]; j--) s[j] = s[j - 1];
        s[j] = score[i];
    }
    int k = 1;
    while (k < m && (double)k / m < target) k++;
    return s[k - 1];
}
