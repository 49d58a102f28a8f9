#include "metrics.h"
#include "support/ranking.h"

#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    size_t P = count_positives(truth, n);
    if (P == 0)
        return 0;
    struct sample *s = rank_by_score(truth, score, n);
    double ap = 0;
    double tp = 0;
    for (size_t i = 0; i < n; i++) {
        tp += s[i].truth;
        if (i == n - 1 || s[i].score != s[i + 1].score) {
            double prec = tp / (i + 1);
            double rec = tp / P;
            ap += prec * rec;
        }
    }
    free(s);
    return ap;
}
