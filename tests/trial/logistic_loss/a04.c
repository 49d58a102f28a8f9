#include "metrics.h"

#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d) {
    double sum = bias * bias / 2;
    for (size_t j = 0; j < d; j++) {
        sum += w[j] * w[j] / 2;
    }
    for (size_t i = 0; i < n; i++) {
        double m = decision_score(w, bias, &x[i * d], d);
        sum += safe_log(truth[i] == 1 ? -m : m);
    }
    return sum;
}

static double safe_log(double z) {
    if (z <= 0)
        return log(1 + exp(z));
    return z + log(1 + exp(-z));
}
