#include "metrics.h"

#include <stdlib.h>

static int rising(const void *p, const void *q)
{
    const int *a = p;
    const int *b = q;
    if (*a < *b) return -1;
    if (*a > *b) return 1;
    return 0;
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    if (n == 0) return 0;
    size_t total = 0;
    for (size_t i = 0; i < n; i++) {
        out[total++] = truth[i];
        out[total++] = predicted[i];
    }
    // drop the repeats
    size_t kept = 1;
    for (size_t i = 1; i < total; i++) {
        if (out[i] != out[kept - 1]) {
            out[kept++] = out[i];
        }
    }
    qsort(out, kept, sizeof out[0], rising);
    return kept;
}
