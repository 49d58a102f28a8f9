/* The mean, over the positives, of the precision at each one's score. */
#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    struct sample *ranked = rank_by_score(truth, score, n);
    double positives = (double)count_positives(truth, n);
    double found = positives;
    double here = 0;
    double sum = 0;
    for (size_t i = n; i-- > 0;) {
        if (i == n - 1 || ranked[i].score > ranked[i + 1].score) {
            here = found / (double)(i + 1);
        }
        sum += ranked[i].truth * here;
        found -= ranked[i].truth;
    }
    free(ranked);
    return positives > 0 ? sum / positives : 0;
}
