// wrong: The best threshold starts at 0, so a negative answer is never found.
// told: best_starts_too_high
#include "metrics.h"

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double best = 0;
    int p[300];
    for (size_t i = 0; i < n; i++) {
        apply_threshold(score, n, score[i], p);
        if (recall(count_outcomes(truth, p, n)) >= target && score[i] > best)
            best = score[i];
    }
    return best;
}
