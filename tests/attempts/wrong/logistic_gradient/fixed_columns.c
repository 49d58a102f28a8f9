// wrong: It keeps a value for each column in an array of 2048.
// told: own_array_overrun
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    double sum[2048] = {0};
    for (size_t i = 0; i < n; i++) {
        double error = sigmoid(decision_score(w, bias, x + i * d, d)) - truth[i];
        for (size_t j = 0; j < d; j++) sum[j] += error * x[i * d + j];
        sum[d] += error;
    }
    for (size_t j = 0; j < d; j++) gradient[j] = sum[j] + w[j];
    gradient[d] = sum[d] + bias;
}
