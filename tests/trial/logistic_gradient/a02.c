#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    for (size_t k = 0; k < d; k++)
        gradient[k] = 0;

    for (size_t i = 0; i < n; i++) {
        const double *row = &x[i * d];
        double e = sigmoid(decision_score(w, bias, row, d)) - truth[i];
        for (size_t k = 0; k < d; k++)
            gradient[k] += e * row[k];
        gradient[d] += e;
    }

    for (size_t k = 0; k < d; k++)
        gradient[k] += w[k];
    gradient[d] += bias;
}
