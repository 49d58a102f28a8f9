// right: It is cubic in n, which n <= 300 permits.
#include "metrics.h"
#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    double best = -HUGE_VAL;
    for (size_t i = 0; i < n; i++) {
        size_t found = 0, all = 0;
        for (size_t j = 0; j < n; j++) {
            size_t above_i = 0, above_j = 0;
            for (size_t k = 0; k < n; k++) {
                above_i += score[k] > score[i];
                above_j += score[k] > score[j];
            }
            all += truth[j];
            found += truth[j] && above_j <= above_i;
        }
        if ((double)found / all >= target && score[i] > best) best = score[i];
    }
    return best;
}
