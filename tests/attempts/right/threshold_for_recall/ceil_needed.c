// right, but for rounding: It rounds target times positives up, which asks for one too many when the product rounds high, as with 0.28 times 25.
#include "metrics.h"
#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    size_t need = (size_t)ceil(target * count_positives(truth, n));
    double best = -INFINITY;
    for (size_t i = 0; i < n; i++) {
        size_t got = 0;
        for (size_t j = 0; j < n; j++) got += truth[j] && score[j] >= score[i];
        if (got >= need) best = fmax(best, score[i]);
    }
    return best;
}
