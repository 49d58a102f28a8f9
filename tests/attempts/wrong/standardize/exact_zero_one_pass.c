// wrong: It takes the variance from the mean square, and tests for a deviation of exactly 0.
// told: nothing
#include "metrics.h"
#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    for (size_t j = 0; j < d; j++) {
        double m = 0, v = 0;
        for (size_t i = 0; i < n_train; i++) m += train[i * d + j];
        m /= n_train;
        for (size_t i = 0; i < n_train; i++) v += train[i * d + j] * train[i * d + j];
        double s = sqrt(v / n_train - m * m);
        if (s == 0) s = 1;
        for (size_t i = 0; i < n; i++) x[i * d + j] = (x[i * d + j] - m) / s;
    }
}
