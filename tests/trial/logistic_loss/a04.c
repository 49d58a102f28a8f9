#include "metrics.h"

#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double sum = 0.0;
    double squares = 0.0;
    for (size_t i = 0; i < n; i++)
    {
        double z = decision_score(w, bias, x + d * i, d);
        if (truth[i] == 0)
            z = -z;
        if (z > 0)
            sum += z + log1p(exp(-z));
        else
            sum += log1p(exp(z));
    }
    for (size_t i = 0; i < d; i++)
        squares += w[i] * w[i];
    return sum + (squares + bias * bias) / 2.0;
}
