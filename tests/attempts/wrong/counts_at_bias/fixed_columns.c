// wrong: It keeps a value for each column in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    int p[n + 1];
    double row[10000];
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < d; j++) row[j] = x[i * d + j];
        p[i] = decision_score(w, bias, row, d) > 0;
    }
    return count_outcomes(truth, p, n);
}
