// right: It sorts two plain arrays and finds each positive's precision by binary search.
#include "metrics.h"
#include <stdlib.h>

static int down(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x < y) - (x > y);
}

static size_t at_least(const double *a, size_t n, double t)
{
    if (n == 0) return 0;
    size_t h = n / 2;
    return a[h] >= t ? h + 1 + at_least(a + h + 1, n - h - 1, t) : at_least(a, h, t);
}

double average_precision(const int *truth, const double *score, size_t n)
{
    if (count_positives(truth, n) == 0) return 0;
    double *all = malloc(2 * n * sizeof *all), *pos = all + n, sum = 0;
    size_t p = 0;
    for (size_t i = 0; i < n; i++) {
        all[i] = score[i];
        if (truth[i]) pos[p++] = score[i];
    }
    qsort(all, n, sizeof *all, down);
    qsort(pos, p, sizeof *pos, down);
    for (size_t i = 0; i < p; i++)
        sum += (double)at_least(pos, p, pos[i]) / at_least(all, n, pos[i]);
    free(all);
    return sum / p;
}
