#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    size_t i = 0;
    while (i < n) {
        int v = 0;
        if (labels[i] == positive) {
            v = positive;
        }
        out[i] = v;
        i++;
    }
}
