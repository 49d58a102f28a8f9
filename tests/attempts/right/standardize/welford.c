// right: It uses a running mean and variance in long double, in one pass.
#include "metrics.h"
#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    for (size_t j = 0; j < d; j++) {
        long double mean = 0, m2 = 0;
        for (size_t i = 0; i < n_train; i++) {
            long double v = train[i * d + j], step = v - mean;
            mean += step / (i + 1);
            m2 += step * (v - mean);
        }
        long double sd = m2 > 0 ? sqrtl(m2 / n_train) : 1;
        for (size_t i = 0; i < n; i++) x[i * d + j] = (double)((x[i * d + j] - mean) / sd);
    }
}
