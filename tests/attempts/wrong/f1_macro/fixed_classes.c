// wrong: It keeps the classes in an array of 256.
// told: own_array_overrun
#include "metrics.h"

double f1_macro(const int *truth, const int *predicted, size_t n)
{
    int seen[256];
    size_t k = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        int v = i < n ? truth[i] : predicted[i - n];
        size_t j = 0;
        while (j < k && seen[j] != v) j++;
        if (j == k) seen[k++] = v;
    }
    double sum = 0;
    for (size_t j = 0; j < k; j++) {
        struct confusion c = one_vs_rest(truth, predicted, n, seen[j]);
        sum += f1_score(c);
    }
    return n ? sum / k : 0;
}
