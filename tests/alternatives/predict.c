/* Compares the weighted sum with minus the bias. */
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    for (size_t i = 0; i < n; i++, x += d) {
        predicted[i] = decision_score(w, 0, x, d) > -bias;
    }
}
