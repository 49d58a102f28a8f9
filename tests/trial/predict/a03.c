#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    for (size_t r = 0; r < n; r++)
    {
        double sum = 0;
        for (size_t c = 0; c < d; c++)
        {
            sum += w[c] * x[r][c];
        }
        predicted[r] = (sum + bias > 0) ? 1 : 0;
    }
}
