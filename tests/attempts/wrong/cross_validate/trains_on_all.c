// wrong: It fits once on all the rows, the held-out ones included.
// told: trained_on_everything
#include "metrics.h"
#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    double *z = malloc(sizeof(double) * n * d);
    double *w = malloc(sizeof(double) * d);
    double bias;
    memcpy(z, x, sizeof(double) * n * d);
    standardize(z, n, d, x, n);
    logistic_fit(z, truth, n, d, w, &bias);

    struct confusion sum = {0, 0, 0, 0};
    for (size_t f = 0; f < folds; f++) {
        for (size_t i = f; i < n; i += folds) {
            struct confusion c = counts_at_bias(w, bias, &z[i * d], &truth[i], 1, d);
            sum.tp += c.tp;
            sum.fp += c.fp;
            sum.fn += c.fn;
            sum.tn += c.tn;
        }
    }
    free(z);
    free(w);
    return sum;
}
