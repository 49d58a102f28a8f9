// wrong: It tries thresholds from 1 down to 0 in steps rather than the scores, and also needs recall strictly above the target.
// told: not_one_of_the_scores
#include "metrics.h"

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    int pred[300];
    double t;
    for (t = 1.0; t > 0; t -= 0.01) {
        apply_threshold(score, n, t, pred);
        if (recall(count_outcomes(truth, pred, n)) > target)
            break;
    }
    return t;
}
