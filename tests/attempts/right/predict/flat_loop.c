// right: It makes one flat pass over x and compares the sum with minus the bias.
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    double s = 0;
    for (size_t k = 0; k < n * d; k++) {
        s += w[k % d] * x[k];
        if (k % d == d - 1) {
            predicted[k / d] = s > -bias;
            s = 0;
        }
    }
}
