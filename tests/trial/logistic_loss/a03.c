#include "metrics.h"

#include <math.h>

static double row_loss(double z)
{
    return z > 0 ? z + log1p(exp(-z)) : log1p(exp(z));
}

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double sum = 0;
    double squares = 0;
    for (size_t r = 0; r < n; r++)
    {
        double m = decision_score(w, bias, x + r * d, d);
        if (truth[r] == 1)
        {
            sum += row_loss(m);
        }
        else
        {
            sum += row_loss(-m);
        }
    }
    for (size_t k = 0; k < d; k++)
    {
        squares += w[k] * w[k];
    }
    return sum + squares / 2.0;
}
