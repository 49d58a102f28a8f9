// wrong: It keeps a value for each column in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

#include <math.h>

static double softplus(double z)
{
    return fmax(z, 0.0) + log1p(exp(-fabs(z)));
}

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double loss = 0.0, row[10000];
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < d; j++) row[j] = x[i * d + j];
        double m = decision_score(w, bias, row, d);
        loss += softplus(truth[i] == 1 ? -m : m);
    }

    double squares = bias * bias;
    for (size_t j = 0; j < d; j++) {
        squares += w[j] * w[j];
    }
    return loss + squares / 2.0;
}
