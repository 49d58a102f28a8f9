// wrong: It tests for a deviation of exactly 0, which a rounded mean misses.
// told: deviation_nearly_zero
#include "metrics.h"

#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    for (int j = 0; j < d; j++) { double m = 0, v = 0;
        for (int i = 0; i < n_train; i++) m += train[i * d + j];
        m /= n_train;
        for (int i = 0; i < n_train; i++) v += pow(train[i * d + j] - m, 2);
        v = sqrt(v / n_train);
        for (int i = 0; i < n; i++) x[i * d + j] = (x[i * d + j] - m) / (v == 0 ? 1 : v); }
}
