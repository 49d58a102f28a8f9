// wrong: It keeps a column of train in an array of 2048.
// told: own_array_overrun
#include "metrics.h"
#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    double column[2048];
    for (size_t j = 0; j < d; j++) {
        double m = 0, v = 0;
        for (size_t i = 0; i < n_train; i++) column[i] = train[i * d + j];
        int same = 1;
        for (size_t i = 0; i < n_train; i++) same &= column[i] == train[j];
        for (size_t i = 0; i < n_train; i++) m += column[i];
        m /= n_train;
        for (size_t i = 0; i < n_train; i++) v += (column[i] - m) * (column[i] - m);
        double s = sqrt(v / n_train);
        if (same) s = 1;
        for (size_t i = 0; i < n; i++) x[i * d + j] = (x[i * d + j] - m) / s;
    }
}
