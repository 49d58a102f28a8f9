#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    size_t x;
    for (x = 0, x < n, x++) {
        out[x] = 0;
        if (labels[x] == positive)
            out[x] = 1;
    }
}
