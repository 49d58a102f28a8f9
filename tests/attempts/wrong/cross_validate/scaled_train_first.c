// wrong: It scales the held-out rows by training rows that have already been scaled.
// told: test_rows_raw
#include "metrics.h"
#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion all = {0};
    double *tr = malloc(n * d * sizeof(double)), *te = malloc(n * d * sizeof(double));
    double *copy = malloc(n * d * sizeof(double));
    int ytr[n], yte[n];
    double w[d], b;
    for (size_t f = 0; f < folds; f++) {
        size_t a = 0, t = 0;
        for (size_t i = 0; i < n; i++) {
            if (i % folds == f) { memcpy(te + t * d, x + i * d, d * sizeof(double)); yte[t++] = truth[i]; }
            else { memcpy(tr + a * d, x + i * d, d * sizeof(double)); ytr[a++] = truth[i]; }
        }
        memcpy(copy, tr, a * d * sizeof(double));
        standardize(tr, a, d, copy, a);
        standardize(te, t, d, tr, a);
        logistic_fit(tr, ytr, a, d, w, &b);
        struct confusion c = counts_at_bias(w, b, te, yte, t, d);
        all.tp += c.tp; all.fp += c.fp; all.fn += c.fn; all.tn += c.tn;
    }
    free(tr); free(te); free(copy);
    return all;
}
