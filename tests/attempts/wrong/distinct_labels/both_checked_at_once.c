// wrong: It checks both labels of a row before adding either, so a new label that is predicted correctly is added twice.
// told: added_twice_at_once
#include "metrics.h"
#include <stdlib.h>

static int cmp(const void *a, const void *b)
{
    int p = *(const int *)a, q = *(const int *)b;
    return (p > q) - (p < q);
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t k = 0;
    for (size_t i = 0; i < n; i++) {
        int t_in = 0, p_in = 0;
        for (size_t j = 0; j < k; j++) {
            if (out[j] == truth[i]) t_in = 1;
            if (out[j] == predicted[i]) p_in = 1;
        }
        if (!t_in) out[k++] = truth[i];
        if (!p_in) out[k++] = predicted[i];
    }
    qsort(out, k, sizeof(int), cmp);
    return k;
}
