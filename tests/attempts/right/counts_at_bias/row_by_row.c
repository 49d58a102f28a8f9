// right: It calls predict on one row at a time and allocates nothing.
#include "metrics.h"

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    size_t k[4] = {0};
    for (int p; n; n--, x += d) {
        predict(w, bias, x, 1, d, &p);
        k[outcome_of(*truth++, p)]++;
    }
    return (struct confusion){k[0], k[1], k[2], k[3]};
}
