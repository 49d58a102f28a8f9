// wrong: The bias's error is added inside the column loop, so it counts d times.
// told: bias_errors_miscounted
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    for (size_t j = 0; j < d; j++) gradient[j] = w[j];
    gradient[d] = bias;
    for (size_t i = 0; i < n; i++)
        for (size_t j = 0; j < d; j++) {
            double e = sigmoid(decision_score(w, bias, x + i * d, d)) - truth[i];
            gradient[j] += e * x[i * d + j];
            gradient[d] += e;
        }
}
