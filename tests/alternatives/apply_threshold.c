/* By the sign of the difference. */
#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (size_t i = 0; i < n; i++) {
        predicted[i] = score[i] - threshold < 0 ? 0 : 1;
    }
}
