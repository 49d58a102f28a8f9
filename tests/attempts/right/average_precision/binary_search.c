// right: It binary-searches the end of each positive's tie group and prints a line for every positive.
#include "metrics.h"
#include "support/ranking.h"
#include <stdlib.h>
#include <stdio.h>

double average_precision(const int *truth, const double *score, size_t n)
{
    size_t all = count_positives(truth, n);
    if (!all) return 0;
    struct sample *s = rank_by_score(truth, score, n);
    size_t above[n + 1];
    above[0] = 0;
    for (size_t i = 0; i < n; i++) above[i + 1] = above[i] + s[i].truth;
    long double sum = 0;
    for (size_t i = 0; i < n; i++) {
        if (!truth[i]) continue;
        size_t lo = 0, hi = n;
        while (lo < hi) {
            size_t mid = (lo + hi) / 2;
            if (s[mid].score >= score[i]) lo = mid + 1; else hi = mid;
        }
        sum += (long double)above[lo] / lo;
        printf("row %zu: %zu/%zu\n", i, above[lo], lo);
    }
    free(s);
    return (double)(sum / all);
}
