// wrong: It only looks at F1 on positive rows, so a tied group that ends in a negative is never tried.
// told: nothing
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *s = rank_by_score(truth, score, n);
    double all = count_positives(truth, n), tp = 0, best = 0, at = s[0].score;
    for (size_t i = 0; i < n; i++) {
        if (!s[i].truth) continue; // a negative never helps
        tp++;
        if (i + 1 < n && s[i + 1].score == s[i].score) continue;
        double f = 2 * tp / (all + i + 1);
        if (f > best) { best = f; at = s[i].score; }
    }
    free(s);
    return at;
}
