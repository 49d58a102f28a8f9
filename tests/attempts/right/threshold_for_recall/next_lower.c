// right: It keeps stepping to the next lower score until the recall is enough.
#include "metrics.h"
#include <math.h>

static double below(const double *s, size_t n, double limit)
{
    double m = -INFINITY;
    for (size_t i = 0; i < n; i++)
        if (s[i] < limit && s[i] > m) m = s[i];
    return m;
}

double threshold_for_recall(const int *truth, const double *score, size_t n,
                            double target)
{
    int p[n];
    double t = INFINITY;
    do {
        t = below(score, n, t);
        apply_threshold(score, n, t, p);
    } while (recall(count_outcomes(truth, p, n)) < target);
    return t;
}
