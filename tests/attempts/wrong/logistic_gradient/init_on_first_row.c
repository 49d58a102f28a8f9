// wrong: It sets up gradient on the first row, so with n = 0 the rubbish stays.
// told: never_written
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    for (size_t i = 0; i < n; i++) {
        double e = sigmoid(decision_score(w, bias, x + i * d, d)) - truth[i];
        for (size_t j = 0; j < d; j++)
            gradient[j] = (i == 0 ? w[j] : gradient[j]) + e * x[i * d + j];
        gradient[d] = (i == 0 ? bias : gradient[d]) + e;
    }
}
