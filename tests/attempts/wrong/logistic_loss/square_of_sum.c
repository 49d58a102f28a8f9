// wrong: The penalty squares the sum instead of summing the squares.
// told: penalty_not_squared
#include "metrics.h"
#include <math.h>

static double row_loss(double m)
{
    return m > 40 ? m : log1p(exp(m));
}

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double total = 0, s = bias;
    for (size_t i = 0; i < n; i++) {
        double m = decision_score(w, bias, x + d * i, d);
        total += row_loss(truth[i] ? -m : m);
    }
    for (size_t j = 0; j < d; j++)
        s += w[j];
    return total + s * s / 2;
}
