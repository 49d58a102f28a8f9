// wrong: A tied pair counts as a whole win or a whole loss rather than a half.
// told: ties_split
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n)
{
    struct sample *a = rank_by_score(truth, score, n);
    double pos = 0, neg = 0, wins = 0;
    for (size_t i = 0; i < n; i++) {
        if (a[i].truth) pos++;
        else { neg++; wins += pos; }
    }
    free(a);
    return wins / (pos * neg);
}
