// wrong: It scores a threshold part of the way through a run of tied scores.
// told: ties_split
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *r = rank_by_score(truth, score, n);
    struct confusion c = {0, 0, count_positives(truth, n), 0};
    double best = -1, at = 0;
    for (size_t i = 0; i < n; i++) {
        if (r[i].truth) { c.tp++; c.fn--; } else c.fp++;
        double f = 2.0 * c.tp / (2 * c.tp + c.fp + c.fn);
        if (f > best) { best = f; at = r[i].score; }
    }
    free(r);
    return at;
}
