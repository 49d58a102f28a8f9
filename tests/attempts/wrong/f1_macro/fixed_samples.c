// wrong: It keeps a value for each sample in an array of 2048.
// told: own_array_overrun
#include "metrics.h"

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    int t[2048], p[2048], seen[2 * n + 1];
    size_t k = distinct_labels(truth, predicted, n, seen);
    double sum = 0;
    for (size_t j = 0; j < k; j++) {
        binarize(truth, n, seen[j], t);
        binarize(predicted, n, seen[j], p);
        struct confusion c = count_outcomes(t, p, n);
        sum += f1_score(c);
    }
    return n ? sum / k : 0;
}
