#include "metrics.h"

#include <stdlib.h>

static int contains(const int *a, size_t len, int x)
{
    for (size_t i = 0; i < len; i++)
        if (a[i] == x)
            return 1;
    return 0;
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t used = 0;
    for (size_t i = 0; i < n; i++)
    {
        if (!contains(out, used, truth[i]))
            out[used++] = truth[i];
        if (!contains(out, used, predicted[i]))
            out[used++] = predicted[i];
    }
    return used;
}
