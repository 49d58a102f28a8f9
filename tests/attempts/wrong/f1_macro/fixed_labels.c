// wrong: It keeps the output of distinct_labels in an array of 4096.
// told: own_array_overrun
#include "metrics.h"

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    int seen[4096];
    size_t k = distinct_labels(truth, predicted, n, seen);
    double sum = 0;
    for (size_t j = 0; j < k; j++) {
        struct confusion c = one_vs_rest(truth, predicted, n, seen[j]);
        sum += f1_score(c);
    }
    return n ? sum / k : 0;
}
