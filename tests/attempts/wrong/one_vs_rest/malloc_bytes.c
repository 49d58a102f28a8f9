// wrong: It allocates n bytes rather than n ints.
// told: own_block_overrun
#include "metrics.h"
#include <stdlib.h>

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    int *t = malloc(n);
    int *p = malloc(n);
    binarize(truth, n, label, t);
    binarize(predicted, n, label, p);
    struct confusion c = count_outcomes(t, p, n);
    free(t);
    free(p);
    return c;
}
