// wrong: It starts from DBL_MIN, which is positive, so a negative answer is never found.
// told: best_starts_too_high
#include "metrics.h"
#include <float.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double best = DBL_MIN;
    int p[300];
    for (size_t i = 0; i < n; i++) {
        apply_threshold(score, n, score[i], p);
        if (recall(count_outcomes(truth, p, n)) >= target && score[i] > best)
            best = score[i];
    }
    return best;
}
