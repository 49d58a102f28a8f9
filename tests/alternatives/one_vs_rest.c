/* Binarizes both lists first. */
#include "metrics.h"

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    int is[n + 1];
    int called[n + 1];
    binarize(truth, n, label, is);
    binarize(predicted, n, label, called);
    return count_outcomes(is, called, n);
}
