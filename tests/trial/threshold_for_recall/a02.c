#include "metrics.h"

#include <math.h>

static double recall_at(const int *truth, const double *score, size_t n, double t)
{
    double found = 0, ill = 0;
    for (size_t i = 0; i < n; i++)
    {
        if (truth[i] == 1)
        {
            ill++;
            if (score[i] >= t)
                found++;
        }
    }
    return found / ill;
}

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double answer = -INFINITY;
    for (size_t i = 0; i < n; i++)
    {
        if (recall_at(truth, score, n, score[i]) >= target)
        {
            return score[i];
        }
    }
    return answer;
}
