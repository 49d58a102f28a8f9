// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    int p[10000];
    predict(w, bias, x, n, d, p);
    return count_outcomes(truth, p, n);
}
