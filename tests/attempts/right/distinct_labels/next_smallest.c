// right: It never sorts but keeps finding the next larger label.
#include "metrics.h"
#include <limits.h>

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    long long last = LLONG_MIN;
    size_t k = 0;
    for (;;) {
        long long next = LLONG_MAX;
        for (size_t i = 0; i < 2 * n; i++) {
            int v = i < n ? truth[i] : predicted[i - n];
            if (v > last && v < next) next = v;
        }
        if (next == LLONG_MAX) return k;
        out[k++] = (int)next;
        last = next;
    }
}
