#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted) {
    for (size_t p = 0; p < n; p++) {
        double value = 0;
        for (size_t j = 0; j < d; j++) {
            value += x[p * d + j] * w[j];
        }
        if (value > 0.5)
            predicted[p] = 1;
        else
            predicted[p] = 0;
    }
}
