// wrong: It overwrites the training rows with their scaled copy before scaling the fold by them, so the fold stays unscaled.
// told: test_rows_raw
#include "metrics.h"
#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion total = {0};
    double *tr = malloc(n * d * sizeof(double)), *copy = malloc(n * d * sizeof(double));
    int *y = malloc(n * sizeof(int));
    double w[d], row[d], b;
    for (size_t f = 0; f < folds; f++) {
        size_t m = 0;
        for (size_t i = 0; i < n; i++)
            if (i % folds != f) { memcpy(tr + m * d, x + i * d, sizeof row); y[m++] = truth[i]; }
        memcpy(copy, tr, m * sizeof row);
        standardize(tr, m, d, copy, m);
        logistic_fit(tr, y, m, d, w, &b);
        for (size_t i = f; i < n; i += folds) {
            memcpy(row, x + i * d, sizeof row);
            standardize(row, 1, d, tr, m);
            struct confusion c = counts_at_bias(w, b, row, truth + i, 1, d);
            total.tp += c.tp; total.fp += c.fp; total.fn += c.fn; total.tn += c.tn;
        }
    }
    free(tr); free(copy); free(y);
    return total;
}
