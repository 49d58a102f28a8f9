#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    for (size_t i = 0, i < n, i++) {
        out[i] = labels[i] == positive;
    }
}
