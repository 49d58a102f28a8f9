/* ln(1 + e^m) - truth * m, with the penalty first. */
#include "metrics.h"

#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double loss = (decision_score(w, 0, w, d) + pow(bias, 2)) * 0.5;
    for (size_t i = 0; i < n; i++) {
        double m = decision_score(w, bias, x + i * d, d);
        loss += (m > 40 ? m : log(1 + exp(m))) - truth[i] * m;
    }
    return loss;
}
