// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    double z[10000];
    for (size_t i = 0; i < n; i++) z[i] = decision_score(w, bias, x + i * d, d);
    for (size_t i = 0; i < n; i++) predicted[i] = z[i] > 0;
}
