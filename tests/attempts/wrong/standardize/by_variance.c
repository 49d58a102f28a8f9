// wrong: It divides by the variance, having forgotten the square root.
// told: variance_instead
#include "metrics.h"
#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    for (size_t j = 0; j < d; j++) {
        double mean = 0, sd = 0;
        for (size_t i = 0; i < n_train; i++) mean += train[i * d + j];
        mean /= n_train;
        for (size_t i = 0; i < n_train; i++) sd += pow(train[i * d + j] - mean, 2);
        sd /= n_train;
        if (sd < 1e-20) sd = 1;
        for (size_t i = 0; i < n; i++) x[i * d + j] = (x[i * d + j] - mean) / sd;
    }
}
