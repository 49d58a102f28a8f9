// right: It counts pairs during a random three-way partition, using rand, and never calls a sort.
#include "metrics.h"
#include <stdlib.h>

static double wins(double *p, size_t np, double *q, size_t nq)
{
    if (!np || !nq) return 0;
    size_t r = (size_t)rand() % (np + nq);
    double pivot = r < np ? p[r] : q[r - np];
    double *v[2] = {p, q};
    size_t lo[2] = {0, 0}, hi[2] = {np, nq};
    for (int k = 0; k < 2; k++)
        for (size_t i = 0; i < hi[k];) {
            double t = v[k][i];
            if (t < pivot) { v[k][i++] = v[k][lo[k]]; v[k][lo[k]++] = t; }
            else if (t > pivot) { v[k][i] = v[k][--hi[k]]; v[k][hi[k]] = t; }
            else i++;
        }
    return (double)(np - hi[0]) * hi[1] + (hi[0] - lo[0]) * (lo[1] + hi[1]) / 2.0
        + wins(p, lo[0], q, lo[1]) + wins(p + hi[0], np - hi[0], q + hi[1], nq - hi[1]);
}

double roc_auc(const int *truth, const double *score, size_t n)
{
    double v[n];
    size_t a = 0, b = n;
    for (size_t i = 0; i < n; i++) v[truth[i] ? a++ : --b] = score[i];
    return wins(v, a, v + a, n - a) / a / (n - a);
}
