// right, but for rounding: It compares F1 values built from rounded precision and recall, so an exact tie can go to the lower threshold.
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *s = rank_by_score(truth, score, n);
    double all = count_positives(truth, n), tp = 0, best = -1, at = 0;
    for (size_t i = 0; i < n; i++) {
        tp += s[i].truth;
        if (i + 1 < n && s[i + 1].score == s[i].score) continue;
        double p = tp / (i + 1), r = all ? tp / all : 0;
        double f = tp ? 2 * p * r / (p + r) : 0;
        if (f > best) { best = f; at = s[i].score; }
    }
    free(s);
    return at;
}
