// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    int t[10000], p[10000];
    binarize(truth, n, label, t);
    binarize(predicted, n, label, p);
    return count_outcomes(t, p, n);
}
