// wrong: It points out at a new array as in Python, so the caller's array is never written.
// told: nothing_written
#include "metrics.h"
#include <stdlib.h>

void binarize(const int *labels, size_t n, int positive, int *out)
{
    out = malloc(n * sizeof(int));
    for (size_t i = 0; i < n; i++)
        out[i] = (labels[i] == positive);
}
