// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    int bits[10000];
    for (size_t i = 0; i < n; i++) bits[i] = labels[i] == positive;
    for (size_t i = 0; i < n; i++) out[i] = bits[i];
}
