#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    for (size_t j = 0; j <= d; j++)
    {
        gradient[j] = 0;
    }
    for (size_t i = 0; i < n; i++)
    {
        double m = decision_score(w, bias, x + i * d, d);
        double error = m - truth[i];
        gradient[d] += error;
        for (size_t j = 0; j < d; j++)
        {
            gradient[j] += error * x[i * d + j];
        }
    }
}
