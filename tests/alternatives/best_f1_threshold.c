/* From the lowest threshold up, with F1 as 2PR / (P + R). */
#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    size_t positives = count_positives(truth, n);
    struct confusion c = {.tp = positives, .fp = n - positives};
    double best = -1;
    double threshold = 0;
    for (size_t i = n; i-- > 0;) {
        double f1 = harmonic_mean(precision(c), recall(c));
        if ((i == n - 1 || ranked[i].score > ranked[i + 1].score) &&
            f1 >= best) {
            best = f1;
            threshold = ranked[i].score;
        }
        c.tp -= ranked[i].truth;
        c.fn += ranked[i].truth;
        c.fp -= !ranked[i].truth;
    }
    free(ranked);
    return threshold;
}
