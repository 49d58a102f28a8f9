// wrong: It picks the threshold whose recall is nearest the target, even when it falls short.
// told: nothing
#include "metrics.h"
#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double best = score[0], gap = 2;
    int p[300];
    for (size_t i = 0; i < n; i++) {
        apply_threshold(score, n, score[i], p);
        double g = fabs(recall(count_outcomes(truth, p, n)) - target);
        if (g < gap || (g == gap && score[i] > best)) { gap = g; best = score[i]; }
    }
    return best;
}
