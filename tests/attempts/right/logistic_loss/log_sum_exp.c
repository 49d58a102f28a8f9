// right: It uses log-sum-exp minus truth times score, with the penalty from decision_score.
#include "metrics.h"
#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    long double L = decision_score(w, bias * bias, w, d) / 2;
    for (size_t i = 0; i < n; i++, x += d) {
        double m = decision_score(w, bias, x, d);
        double top = m > 0 ? m : 0;
        L += (top - truth[i] * m) + log(exp(-top) + exp(m - top));
    }
    return L;
}
