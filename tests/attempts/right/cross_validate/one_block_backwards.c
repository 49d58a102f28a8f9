// right: It takes the folds backwards and standardizes training and held-out rows together in one block.
#include "metrics.h"
#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    struct confusion all = {0};
    size_t bytes = d * sizeof(double);
    double *raw = malloc(2 * n * bytes + bytes + n * sizeof(int));
    if (!raw) abort();
    double *z = raw + n * d, *w = z + n * d, b;
    int *y = (int *)(w + d);
    for (size_t f = folds; f--;) {
        size_t m = 0, back = n;
        for (size_t i = 0; i < n; i++) {
            size_t to = i % folds == f ? --back : m++;
            memcpy(raw + to * d, x + i * d, bytes);
            y[to] = truth[i];
        }
        memcpy(z, raw, n * bytes);
        standardize(z, n, d, raw, m);
        logistic_fit(z, y, m, d, w, &b);
        struct confusion c = counts_at_bias(w, b, z + m * d, y + m, n - m, d);
        all.tp += c.tp; all.fp += c.fp; all.fn += c.fn; all.tn += c.tn;
    }
    free(raw);
    return all;
}
