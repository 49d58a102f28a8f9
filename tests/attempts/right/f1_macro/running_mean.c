// right: It keeps a running mean and needs no final division.
#include "metrics.h"
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    int *l = calloc(2 * n + 1, sizeof *l);
    double mean = 0;
    size_t k = distinct_labels(truth, predicted, n, l);
    for (size_t i = 0; i < k; i++)
        mean += (f1_score(one_vs_rest(truth, predicted, n, l[i])) - mean) / (i + 1);
    free(l);
    return mean;
}
