// right: It recurses on the number of measurements.
#include "metrics.h"

static double dot(const double *a, const double *b, size_t k)
{
    return k ? dot(a, b, k - 1) + a[k - 1] * b[k - 1] : 0;
}

double decision_score(const double *w, double bias, const double *row, size_t d)
{
    return bias + dot(w, row, d);
}
