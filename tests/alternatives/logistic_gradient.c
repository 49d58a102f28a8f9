/* A column at a time, with labels of -1 and +1. */
#include "metrics.h"

#include <math.h>

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    for (size_t j = 0; j <= d; j++) {
        double sum = 0;
        for (size_t i = 0; i < n; i++) {
            double sign = 2 * truth[i] - 1;
            double margin = sign * decision_score(w, bias, x + i * d, d);
            sum += sign * (j < d ? x[i * d + j] : 1) / (1 + exp(margin));
        }
        gradient[j] = (j < d ? w[j] : bias) - sum;
    }
}
