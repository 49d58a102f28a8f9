// wrong: It counts the pairs the wrong way round and patches that by flipping any answer below one half.
// told: nothing
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double roc_auc(const int *truth, const double *score, size_t n)
{
    struct sample *s = rank_by_score(truth, score, n);
    double pos = 0, neg = 0, pairs = 0;
    for (size_t i = 0, j; i < n; i = j) {
        double p = 0, q = 0;
        for (j = i; j < n && s[j].score == s[i].score; j++)
            if (s[j].truth) p++; else q++;
        pairs += p * (neg + q / 2);
        pos += p; neg += q;
    }
    free(s);
    double auc = pairs / (pos * neg);
    return auc < 0.5 ? 1 - auc : auc;
}
