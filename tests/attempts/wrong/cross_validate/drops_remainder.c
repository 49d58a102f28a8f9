// wrong: It predicts n / folds rows per fold, so the last rows are lost when folds does not divide n.
// told: nothing
#include "metrics.h"
#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion total = {0};
    double *tr = malloc(n * d * sizeof(double)), *raw = malloc(n * d * sizeof(double));
    int *y = malloc(n * sizeof(int));
    double w[d], row[d], b;
    for (size_t f = 0; f < folds; f++) {
        size_t m = 0;
        for (size_t i = 0; i < n; i++)
            if (i % folds != f) { memcpy(raw + m * d, x + i * d, sizeof row); y[m++] = truth[i]; }
        memcpy(tr, raw, m * sizeof row);
        standardize(tr, m, d, raw, m);
        logistic_fit(tr, y, m, d, w, &b);
        for (size_t k = 0; k < n / folds; k++) {
            size_t i = k * folds + f;
            memcpy(row, x + i * d, sizeof row);
            standardize(row, 1, d, raw, m);
            struct confusion c = counts_at_bias(w, b, row, truth + i, 1, d);
            total.tp += c.tp; total.fp += c.fp; total.fn += c.fn; total.tn += c.tn;
        }
    }
    free(tr); free(raw); free(y);
    return total;
}
