// wrong: It takes the harmonic mean of the mean precision and the mean recall instead of averaging the F1 scores.
// told: averaged_before_f1
#include "metrics.h"
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    if (n == 0) return 0;
    int *l = malloc(2 * n * sizeof(int));
    size_t k = distinct_labels(truth, predicted, n, l);
    double p = 0, r = 0;
    for (size_t i = 0; i < k; i++) {
        struct confusion c = one_vs_rest(truth, predicted, n, l[i]);
        p += precision(c);
        r += recall(c);
    }
    free(l);
    return harmonic_mean(p / k, r / k);
}
