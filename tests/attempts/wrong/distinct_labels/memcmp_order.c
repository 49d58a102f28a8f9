// wrong: It sorts by raw bytes, which misorders negative labels and those above 255.
// told: nothing
#include "metrics.h"
#include <stdlib.h>
#include <string.h>

static int cmp(const void *a, const void *b) { return memcmp(a, b, sizeof(int)); }

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t k = 0;
    for (size_t i = 0; i < n; i++) { out[i] = truth[i]; out[n + i] = predicted[i]; }
    qsort(out, 2 * n, sizeof(int), cmp);
    for (size_t i = 0; i < 2 * n; i++)
        if (k == 0 || out[i] != out[k - 1]) out[k++] = out[i];
    return k;
}
