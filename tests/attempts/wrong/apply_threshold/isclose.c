// wrong: It treats scores within 1e-9 below the threshold as reaching it.
// told: compared_roughly
#include "metrics.h"
#include <math.h>

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (size_t i = 0; i < n; i++) {
        // never compare doubles with ==
        predicted[i] = score[i] > threshold || fabs(score[i] - threshold) < 1e-9;
    }
}
