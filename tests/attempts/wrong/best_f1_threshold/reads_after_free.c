// wrong: It reads the answer from the array after freeing it.
// told: use_after_free
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *s = rank_by_score(truth, score, n);
    size_t pos = count_positives(truth, n), tp = 0, where = 0;
    double top = -1;
    for (size_t i = 0; i < n; i++) {
        tp += s[i].truth;
        if (i + 1 < n && s[i + 1].score == s[i].score) continue;
        double f = 2.0 * tp / (i + 1 + pos);
        if (f > top) { top = f; where = i; }
    }
    free(s);
    return s[where].score;
}
