#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    size_t c = 0;
    size_t i;
    for (i = 0, i < n, i++) {
        if (labels[i] == 1) c++;
    }
    return c;
}
