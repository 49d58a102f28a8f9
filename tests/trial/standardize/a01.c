#include "metrics.h"

#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    for (size_t j = 0; j < d; j++) {
        double mean = 0;
        int same = 1;
        for (size_t i = 0; i < n_train; i++) {
            mean += train[i * d + j];
            if (train[i * d + j] != train[j])
                same = 0;
        }
        mean /= n_train;
        double var = 0;
        for (size_t i = 0; i < n_train; i++) {
            var += pow(train[i * d + j] - mean, 2);
        }
        double sd = same ? 1 : sqrt(var / (n_train - 1));
        for (size_t i = 0; i < n; i++) {
            x[i * d + j] = (x[i * d + j] - mean) / sd;
        }
    }
}
