// wrong: It returns the first score that reaches the target rather than the highest.
// told: depends_on_order
#include "metrics.h"
#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    int guess[300];
    for (int i = 0; i < n; i++)
    {
        apply_threshold(score, n, score[i], guess);
        struct confusion c = count_outcomes(truth, guess, n);
        double r = recall(c);
        if (r >= target)
            return score[i];
    }
    return -1;
}
