#include "metrics.h"

#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    int pred[300];
    double best = 0;
    for (size_t i = 0; i < n; i++) {
        apply_threshold(score, n, score[i], pred);
        struct confusion c = count_outcomes(truth, pred, n);
        if (recall(c) >= target && score[i] > best) {
            best = score[i];
        }
    }
    return best;
}
