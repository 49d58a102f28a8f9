// wrong: INT_MAX is used to mean "none left", so a label of INT_MAX is lost.
// told: nothing
#include "metrics.h"
#include <limits.h>

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t k = 0;
    while (1) {
        int next = INT_MAX;
        for (size_t i = 0; i < n; i++) {
            if ((k == 0 || truth[i] > out[k - 1]) && truth[i] < next) next = truth[i];
            if ((k == 0 || predicted[i] > out[k - 1]) && predicted[i] < next) next = predicted[i];
        }
        if (next == INT_MAX) return k;
        out[k++] = next;
    }
}
