// wrong: It calls a column constant when its first and last training values are equal.
// told: nothing
#include "metrics.h"
#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    for (size_t j = 0; j < d; j++) {
        double mean = 0, var = 0;
        for (size_t i = 0; i < n_train; i++) mean += train[i * d + j];
        mean /= n_train;
        for (size_t i = 0; i < n_train; i++) var += pow(train[i * d + j] - mean, 2);
        double sd = train[j] == train[(n_train - 1) * d + j] ? 1 : sqrt(var / n_train);
        for (size_t i = 0; i < n; i++) x[i * d + j] = (x[i * d + j] - mean) / sd;
    }
}
