// wrong: It keeps the classes in an array of 2048.
// told: own_array_overrun
#include "metrics.h"

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    int seen[2048];
    size_t k = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        int v = i < n ? truth[i] : predicted[i - n];
        size_t j = 0;
        while (j < k && seen[j] != v) j++;
        if (j == k) seen[k++] = v;
    }
    for (size_t a = 0; a < k; a++) {
        size_t place = 0;
        for (size_t b = 0; b < k; b++) place += seen[b] < seen[a];
        out[place] = seen[a];
    }
    return k;
}
