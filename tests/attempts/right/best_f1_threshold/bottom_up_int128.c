// right: It walks up from the lowest score and compares exact fractions in __int128.
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *s = rank_by_score(truth, score, n);
    __int128 all = count_positives(truth, n), tp = all, top = 0, bottom = 1;
    double at = s[0].score;
    for (size_t k = n; k > 0; k--) {
        if ((k == n || s[k].score != s[k - 1].score) && tp * bottom >= top * (all + k)) {
            top = tp;
            bottom = all + k;
            at = s[k - 1].score;
        }
        tp -= s[k - 1].truth;
    }
    free(s);
    return at;
}
