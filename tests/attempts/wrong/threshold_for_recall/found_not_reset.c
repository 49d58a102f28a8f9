// wrong: The count of found positives is not reset for each threshold.
// told: count_not_reset
#include "metrics.h"
#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double best = -INFINITY, found = 0;
    double pos = count_positives(truth, n);
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++)
            if (truth[j] == 1 && score[j] >= score[i]) found++;
        if (found / pos >= target) best = fmax(best, score[i]);
    }
    return best;
}
