// wrong: It weights each class by how often it was predicted.
// told: weights_from_predictions
#include "metrics.h"
#include <stdlib.h>

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int *l = calloc(2 * n, sizeof *l);
    size_t k = distinct_labels(truth, predicted, n, l);
    double s = 0;
    for (size_t i = 0; i < k; i++) {
        struct confusion c = one_vs_rest(truth, predicted, n, l[i]);
        s += f1_score(c) * (c.tp + c.fp);
    }
    free(l);
    return s / n;
}
