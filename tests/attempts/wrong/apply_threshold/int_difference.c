// wrong: The difference is stored in an int, so scores less than 1 below the threshold pass.
// told: nothing
#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (size_t i = 0; i < n; i++) {
        int gap = score[i] - threshold;
        predicted[i] = gap >= 0 ? 1 : 0;
    }
}
