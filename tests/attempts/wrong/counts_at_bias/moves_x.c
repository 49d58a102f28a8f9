// wrong: It walks x forward one value per row instead of d.
// told: wrong_row
#include "metrics.h"
#include <stdlib.h>

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    struct confusion c = {0};
    for (size_t i = 0; i < n; i++) {
        int p;
        predict(w, bias, x++, 1, d, &p);
        if (p) { if (truth[i]) c.tp++; else c.fp++; }
        else { if (truth[i]) c.fn++; else c.tn++; }
    }
    return c;
}
