// wrong: The two binary arrays are the same memory, so every prediction looks right.
// told: nothing
#include "metrics.h"
#include <stdlib.h>

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    int *t, *p;
    t = p = calloc(n + 1, sizeof(int));
    binarize(truth, n, label, t);
    binarize(predicted, n, label, p);
    struct confusion c = count_outcomes(t, p, n);
    free(t);
    return c;
}
