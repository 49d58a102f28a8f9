// wrong: It multiplies by the recall so far instead of the recall gained.
// told: recall_not_gain
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    double P = count_positives(truth, n);
    if (P == 0) return 0;
    struct sample *s = rank_by_score(truth, score, n);
    double tp = 0, ap = 0;
    for (size_t i = 0; i < n; i++) {
        tp += s[i].truth;
        if (i == n - 1 || s[i].score != s[i + 1].score)
            ap += (tp / (i + 1)) * (tp / P);
    }
    free(s);
    return ap;
}
