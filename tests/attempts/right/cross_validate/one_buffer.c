// right: It puts training rows at the front and held-out rows at the back of one buffer, and counts once at the end.
#include "metrics.h"
#include <stdlib.h>
#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    size_t row = d * sizeof(double);
    double *z = malloc(2 * n * row + row), *raw = z + n * d, *w = raw + n * d, b;
    int *y = calloc(2 * n, sizeof *y), *guess = y + n;
    for (size_t f = folds; f--;) {
        size_t front = 0, back = n;
        for (size_t i = 0; i < n; i++) {
            size_t to = i % folds == f ? --back : front++;
            memcpy(raw + to * d, x + i * d, row);
            y[to] = truth[i];
        }
        memcpy(z, raw, n * row);
        standardize(z, n, d, raw, front);
        logistic_fit(z, y, front, d, w, &b);
        back = n;
        for (size_t i = f; i < n; i += folds)
            predict(w, b, z + --back * d, 1, d, guess + i);
    }
    struct confusion c = count_outcomes(truth, guess, n);
    free(z);
    free(y);
    return c;
}
