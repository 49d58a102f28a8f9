#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    int total = 0;
    int i;
    for (i = 0; i <= (int)n; i++) {
        total = total + labels[i];
    }
    return total;
}
