// wrong: It recounts everything for every score, which takes quadratic time.
// told: too_slow
#include "metrics.h"
#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    int *p = malloc(n * sizeof(int));
    double bestF = -1, bestT = 0;
    for (int i = 0; i < n; i++) {
        apply_threshold(score, n, score[i], p);
        double f = f1_score(count_outcomes(truth, p, n));
        if (f > bestF || (f == bestF && score[i] > bestT)) {
            bestF = f;
            bestT = score[i];
        }
    }
    free(p);
    return bestT;
}
