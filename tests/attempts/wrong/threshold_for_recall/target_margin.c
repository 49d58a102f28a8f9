// wrong: It accepts a recall up to 1e-7 short of the target.
// told: target_with_margin
#include "metrics.h"

#include <math.h>

static double recall_at(const int *truth, const double *score, size_t n,
                        double threshold)
{
    size_t found = 0;
    for (size_t i = 0; i < n; i++) {
        if (truth[i] == 1 && score[i] >= threshold) {
            found++;
        }
    }
    return (double)found / (double)count_positives(truth, n);
}

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double best = -INFINITY;
    for (size_t i = 0; i < n; i++) {
        if (score[i] > best && recall_at(truth, score, n, score[i]) >= target - 1e-7) {
            best = score[i];
        }
    }
    return best;
}
