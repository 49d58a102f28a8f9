// wrong: Its array has room for only 1000 predictions.
// told: own_array_overrun
#include "metrics.h"

#define MAX 1000

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    int predicted[MAX];
    predict(w, bias, x, n, d, predicted);
    return count_outcomes(truth, predicted, n);
}
