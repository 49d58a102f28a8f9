// wrong: It weights each class by count_positives of truth, which is the same for every class.
// told: nothing
#include "metrics.h"

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int l[2 * n];
    size_t k = distinct_labels(truth, predicted, n, l);
    double sum = 0;
    for (size_t i = 0; i < k; i++)
        sum += f1_score(one_vs_rest(truth, predicted, n, l[i])) * count_positives(truth, n);
    return sum / n;
}
