// right: It recurses once per threshold, up to 16000 deep.
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>

static double walk(const struct sample *s, size_t i, size_t n, size_t tp)
{
    if (i == n) return 0;
    size_t j = i, gain = 0;
    while (j < n && s[j].score == s[i].score) gain += s[j++].truth;
    return (double)gain * (tp + gain) / j + walk(s, j, n, tp + gain);
}

double average_precision(const int *truth, const double *score, size_t n)
{
    size_t all = count_positives(truth, n);
    if (!all) return 0;
    struct sample *s = rank_by_score(truth, score, n);
    double sum = walk(s, 0, n, 0);
    free(s);
    return sum / all;
}
