// right: It walks up from the lowest score and compares fractions by cross-multiplying.
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

double best_f1_threshold(const int *truth, const double *score, size_t n)
{
    struct sample *s = rank_by_score(truth, score, n);
    unsigned long long P = count_positives(truth, n), tp = P, num = 0, den = 1;
    double ans = s[0].score;
    for (size_t k = n; k > 0; k--) {
        if ((k == n || s[k].score != s[k - 1].score) && tp * den >= num * (k + P)) {
            num = tp;
            den = k + P;
            ans = s[k - 1].score;
        }
        tp -= s[k - 1].truth;
    }
    free(s);
    return ans;
}
