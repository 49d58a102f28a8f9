// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    size_t so_far[10000], count = 0;
    for (size_t i = 0; i < n; i++) so_far[i] = count += labels[i];
    return n ? so_far[n - 1] : 0;
}
