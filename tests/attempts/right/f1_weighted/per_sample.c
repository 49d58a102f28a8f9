// right: It averages over the samples the F1 of each one's true class, which is quadratic.
#include "metrics.h"

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    long double sum = 0;
    for (size_t i = 0; i < n; i++) sum += f1_score(one_vs_rest(truth, predicted, n, truth[i]));
    return n ? (double)(sum / n) : 0;
}
