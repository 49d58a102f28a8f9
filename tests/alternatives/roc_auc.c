/* The rank sum of Mann and Whitney. */
#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    double ranks = 0;
    for (size_t first = 0, end = 0; first < n; first = end) {
        double tied = 0;
        while (end < n && ranked[end].score == ranked[first].score) {
            tied += ranked[end++].truth;
        }
        ranks += tied * ((double)n - (double)(first + end - 1) / 2);
    }
    free(ranked);
    double p = (double)count_positives(truth, n);
    return (ranks - p * (p + 1) / 2) / p / ((double)n - p);
}
