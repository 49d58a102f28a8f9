// wrong: It adds to gradient without first clearing it.
// told: never_written
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    for (size_t i = 0; i < n; i++) {
        double err = sigmoid(decision_score(w, bias, x + i * d, d)) - truth[i];
        for (size_t j = 0; j < d; j++)
            gradient[j] += err * x[i * d + j];
        gradient[d] += err;
    }
    for (size_t j = 0; j < d; j++) gradient[j] += w[j];
    gradient[d] += bias;
}
