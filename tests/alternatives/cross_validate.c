/* Predicts every row in place, and counts once at the end. */
#include "metrics.h"

#include <string.h>

struct confusion cross_validate(const double *x, const int *truth, size_t n,
                                size_t d, size_t folds)
{
    int predicted[n];
    int labels[n];
    double train[n * d];
    double scaled[n * d];
    double w[d];
    double bias = 0;
    for (size_t fold = 0; fold < folds; fold++) {
        size_t kept = 0;
        for (size_t i = 0; i < n; i++) {
            if (i % folds != fold) {
                memcpy(train + kept * d, x + i * d, d * sizeof *x);
                labels[kept++] = truth[i];
            }
        }
        memcpy(scaled, train, kept * d * sizeof *x);
        standardize(scaled, kept, d, train, kept);
        logistic_fit(scaled, labels, kept, d, w, &bias);
        memcpy(scaled, x, sizeof scaled);
        standardize(scaled, n, d, train, kept);
        for (size_t i = fold; i < n; i += folds) {
            predict(w, bias, scaled + i * d, 1, d, &predicted[i]);
        }
    }
    return count_outcomes(truth, predicted, n);
}
