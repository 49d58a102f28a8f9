// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    for (size_t j = 0; j < d; j++) {
        gradient[j] = w[j];
    }
    gradient[d] = bias;
    double error[10000];

    for (size_t i = 0; i < n; i++) {
        const double *row = &x[i * d];
        error[i] = sigmoid(decision_score(w, bias, row, d)) - truth[i];
        for (size_t j = 0; j < d; j++) {
            gradient[j] += error[i] * row[j];
        }
        gradient[d] += error[i];
    }
}
