// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    int bits[10000];
    for (size_t i = 0; i < n; i++) bits[i] = score[i] >= threshold;
    for (size_t i = 0; i < n; i++) predicted[i] = bits[i];
}
