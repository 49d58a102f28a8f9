// wrong: It counts down with size_t until below zero, which never happens.
// told: before_array
#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (size_t i = n - 1; i >= 0; i--)
        predicted[i] = score[i] < threshold ? 0 : 1;
}
