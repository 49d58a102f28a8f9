// right: It never sorts, and rescans all the data for each next label.
#include "metrics.h"
#include <limits.h>

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t k = 0;
    for (long long last = LLONG_MIN;;) {
        long long next = LLONG_MAX;
        for (size_t i = 0; i < n; i++) {
            if (truth[i] > last && truth[i] < next) next = truth[i];
            if (predicted[i] > last && predicted[i] < next) next = predicted[i];
        }
        if (next == LLONG_MAX) return k;
        out[k++] = (int)(last = next);
    }
}
