/* With Welford's running mean and variance. */
#include "metrics.h"

#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    for (size_t j = 0; j < d; j++) {
        double mean = 0;
        double squares = 0;
        for (size_t i = 0; i < n_train; i++) {
            double step = train[i * d + j] - mean;
            mean += step / (double)(i + 1);
            squares += step * (train[i * d + j] - mean);
        }
        double factor = squares > 0 ? sqrt((double)n_train / squares) : 1;
        for (size_t i = 0; i < n; i++) {
            x[i * d + j] = x[i * d + j] * factor - mean * factor;
        }
    }
}
