/* Rounds the number of positives needed up, and walks down the ranking. */
#include "metrics.h"
#include "support/ranking.h"

#include <math.h>
#include <stdlib.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    double needed = ceil(target * (double)count_positives(truth, n));
    size_t i = 0;
    while ((needed -= ranked[i].truth) > 0) {
        i++;
    }
    double threshold = ranked[i].score;
    free(ranked);
    return threshold;
}
