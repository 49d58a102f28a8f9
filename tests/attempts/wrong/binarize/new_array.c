// wrong: It points out at a new array, so the caller sees nothing, and it also leaks that array.
// told: nothing_written
#include "metrics.h"
#include <stdlib.h>

void binarize(const int *labels, size_t n, int positive, int *out)
{
    out = malloc(n * sizeof(int));
    for (size_t i = 0; i < n; i++)
        out[i] = (labels[i] == positive) ? 1 : 0;
}
