#include "metrics.h"

#include <math.h>

static double row_loss(double z)
{
    double rest = ln(1 + exp(-fabs(z)));
    return z > 0 ? z + rest : rest;
}

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double L = pow(bias, 2) / 2;
    for (size_t k = 0; k < d; k++) {
        L += pow(w[k], 2) / 2;
    }
    for (size_t k = 0; k < n; k++) {
        double s = decision_score(w, bias, x + k * d, d);
        L += row_loss(truth[k] == 1 ? -s : s);
    }
    return L;
}
