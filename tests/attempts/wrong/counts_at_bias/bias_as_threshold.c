// wrong: It uses the bias as a threshold instead of adding it, and also never frees its arrays.
// told: bias_misapplied
#include "metrics.h"
#include <stdlib.h>

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    double *s = malloc(n * sizeof(double));
    int *p = malloc(n * sizeof(int));
    for (size_t i = 0; i < n; i++)
        s[i] = decision_score(w, 0, x + i * d, d);
    apply_threshold(s, n, bias, p);
    return count_outcomes(truth, p, n);
}
