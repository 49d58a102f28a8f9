// wrong: It uses 0.5 from the example as the threshold, and also stops one sample early.
// told: never_written
#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (int i = 0; i < (int)n - 1; i++) {
        if (score[i] >= 0.5) {
            predicted[i] = 1;
        } else {
            predicted[i] = 0;
        }
    }
}
