// right: It uses minus the log of the sigmoid on the safe side, and decision_score for the penalty.
#include "metrics.h"
#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    long double loss = decision_score(w, bias * bias, w, d) / 2;
    for (size_t i = 0; i < n; i++) {
        double m = (2 * truth[i] - 1) * decision_score(w, bias, x + i * d, d);
        loss += (fabs(m) - m) / 2 - log(sigmoid(fabs(m)));
    }
    return (double)loss;
}
