// wrong: A score equal to the threshold is called negative.
// told: equal_left_out
#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (size_t i = 0; i < n; ++i)
        predicted[i] = score[i] > threshold;
}
