#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    for (size_t i = 0; i < n; i++)
    {
        double s = decision_score(w, bias, &x[i], d);
        predicted[i] = s > 0;
    }
}
