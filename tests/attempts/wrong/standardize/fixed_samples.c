// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"
#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    double scaled[10000];
    for (size_t j = 0; j < d; j++) {
        double m = 0, v = 0;
        int same = 1;
        for (size_t i = 0; i < n_train; i++) same &= train[i * d + j] == train[j];
        for (size_t i = 0; i < n_train; i++) m += train[i * d + j];
        m /= n_train;
        for (size_t i = 0; i < n_train; i++) v += (train[i * d + j] - m) * (train[i * d + j] - m);
        double s = sqrt(v / n_train);
        if (same) s = 1;
        for (size_t i = 0; i < n; i++) scaled[i] = (x[i * d + j] - m) / s;
        for (size_t i = 0; i < n; i++) x[i * d + j] = scaled[i];
    }
}
