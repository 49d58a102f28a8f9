// wrong: The overflow guard starts at 710, so a score between 709.79 and 710 gives infinity.
// told: infinite
#include "metrics.h"
#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double loss = bias * bias / 2;
    for (size_t j = 0; j < d; j++) loss += w[j] * w[j] / 2;
    for (size_t i = 0; i < n; i++) {
        double m = decision_score(w, bias, x + i * d, d);
        if (truth[i]) m = -m;
        if ((int)fmin(m, 1e6) > 709) loss += m;
        else loss += log1p(exp(m));
    }
    return loss;
}
