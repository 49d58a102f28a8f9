// wrong: It keeps a value for each sample in an array of 256.
// told: own_array_overrun
#include "metrics.h"
#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    int p[256];
    double best = -INFINITY;
    for (size_t i = 0; i < n; i++) {
        apply_threshold(score, n, score[i], p);
        if (recall(count_outcomes(truth, p, n)) >= target) best = fmax(best, score[i]);
    }
    return best;
}
