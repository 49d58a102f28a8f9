// wrong: The comparison subtracts labels, which overflows for huge ones.
// told: integer_overflow
#include "metrics.h"
#include <stdlib.h>

int cmp(const void *a, const void *b)
{
    return *(int *)a - *(int *)b;
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    if (n == 0) return 0;
    for (size_t i = 0; i < n; i++) { out[i] = truth[i]; out[n + i] = predicted[i]; }
    qsort(out, 2 * n, sizeof(int), cmp);
    size_t k = 1;
    for (size_t i = 1; i < 2 * n; i++)
        if (out[i] != out[k - 1]) out[k++] = out[i];
    return k;
}
