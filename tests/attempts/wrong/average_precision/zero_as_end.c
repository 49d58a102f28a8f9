// wrong: It pretends the score after the last is 0, so a last group scoring exactly 0 is dropped.
// told: nothing
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    size_t all = count_positives(truth, n);
    if (all == 0) return 0;
    struct sample *s = rank_by_score(truth, score, n);
    double tp = 0, before = 0, ap = 0;
    for (size_t i = 0; i < n; i++) {
        tp += s[i].truth;
        double next = i + 1 < n ? s[i + 1].score : 0;
        if (next != s[i].score) {
            ap += tp / (i + 1) * (tp - before) / all;
            before = tp;
        }
    }
    free(s);
    return ap;
}
