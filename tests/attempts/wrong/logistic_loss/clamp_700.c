// wrong: It caps the score at 700 to stop overflow, so very wrong rows lose too little.
// told: loss_capped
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
        loss += log(1 + exp(fmin(m, 700)));
    }
    return loss;
}
