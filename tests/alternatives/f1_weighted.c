/* The mean, over the samples, of the F1 of each one's true class. */
#include "metrics.h"

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    double mean = 0;
    for (size_t i = 0; i < n; i++) {
        mean +=
            f1_score(one_vs_rest(truth, predicted, n, truth[i])) / (double)n;
    }
    return mean;
}
