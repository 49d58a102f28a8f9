#include "metrics.h"

#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion total = {0};
    double *tr = malloc(n * d * sizeof(double));
    double *raw = malloc(n * d * sizeof(double));
    double *te = malloc(n * d * sizeof(double));
    int *ytr = malloc(n * sizeof(int));
    int *yte = malloc(n * sizeof(int));
    double w[d];
    double b;

    for (size_t f = 0; f < folds; f++) {
        size_t a = 0, t = 0;
        for (size_t i = 0; i < n; i++) {
            if (i % folds == f) {
                memcpy(te + t * d, x + i * d, d * sizeof(double));
                yte[t++] = truth[i];
            } else {
                memcpy(tr + a * d, x + i * d, d * sizeof(double));
                ytr[a++] = truth[i];
            }
        }
        memcpy(raw, tr, a * d * sizeof(double));
        standardize(tr, a, d, raw, a);
        standardize(te, t, d, tr, a);
        logistic_fit(tr, ytr, a, d, w, &b);
        struct confusion c = counts_at_bias(w, b, te, yte, t, d);
        total.tp += c.tp;
        total.fp += c.fp;
        total.fn += c.fn;
        total.tn += c.tn;
    }
    free(tr);
    free(raw);
    free(te);
    free(ytr);
    free(yte);
    return total;
}
