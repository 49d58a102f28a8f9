#include "metrics.h"

#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double total = count_positives(truth, n);
    double ans = -1e300;
    int tp = 0;
    for (size_t i = 0; i < n; i++)
    {
        for (size_t j = 0; j < n; j++)
        {
            if (truth[j] == 1 && score[j] >= score[i])
                tp++;
        }
        if (tp / total >= target && score[i] > ans)
            ans = score[i];
    }
    return ans;
}
