#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out) {
    size_t k;
    for (k = 0; k < n; k++) {
        int v = labels[k];
        // positive -> 1, others -> 0
        out[k] = (v > 0) ? 1 : 0;
    }
}
