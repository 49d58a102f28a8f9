// wrong: Classes with an F1 of 0 are skipped, so their weight is missing from the divisor.
// told: zero_classes_skipped
#include "metrics.h"

double f1_weighted(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int l[2 * n];
    size_t k = distinct_labels(truth, predicted, n, l);
    double sum = 0, total = 0;
    for (size_t i = 0; i < k; i++) {
        struct confusion c = one_vs_rest(truth, predicted, n, l[i]);
        if (c.tp == 0) continue; // adds nothing anyway
        sum += f1_score(c) * (c.tp + c.fn);
        total += c.tp + c.fn;
    }
    return total ? sum / total : 0;
}
