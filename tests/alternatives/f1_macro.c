/* A running mean of harmonic means. */
#include "metrics.h"

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    int labels[2 * n + 1];
    double mean = 0;
    size_t classes = distinct_labels(truth, predicted, n, labels);
    for (size_t k = 0; k < classes; k++) {
        struct confusion c = one_vs_rest(truth, predicted, n, labels[k]);
        mean +=
            (harmonic_mean(precision(c), recall(c)) - mean) / (double)(k + 1);
    }
    return mean;
}
