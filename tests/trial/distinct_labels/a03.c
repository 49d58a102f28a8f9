#include "metrics.h"

#include <stdlib.h>

static int order(const void *a, const void *b)
{
    const int *x = a;
    const int *y = b;
    if (*x < *y) return -1;
    if (*x > *y) return 1;
    return 0;
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t m = 0;
    for (size_t i = 0; i < n; i++)
    {
        out[m++] = truth[i];
        out[m++] = predicted[i];
    }
    qsort(out, m, sizeof out[0], order);

    size_t kept = 0;
    for (size_t i = 0; i < m; i++)
    {
        if (out[i] != out[i + 1])
        {
            out[kept] = out[i];
            kept++;
        }
    }
    return kept;
}
