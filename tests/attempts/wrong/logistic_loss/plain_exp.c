// wrong: It calls exp on the raw score, which overflows beyond 709.
// told: exp_overflows
#include "metrics.h"
#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double loss = 0;
    for (size_t i = 0; i < n; i++) {
        double m = decision_score(w, bias, x + i * d, d);
        if (truth[i] == 1) loss += log(1 + exp(-m));
        else loss += log(1 + exp(m));
    }
    for (size_t j = 0; j < d; j++) loss += 0.5 * pow(w[j], 2);
    return loss + 0.5 * pow(bias, 2);
}
