// right: It bubble-sorts all 2n labels, with no early exit.
#include "metrics.h"

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t m = 2 * n, k = 0;
    for (size_t i = 0; i < n; i++) {
        out[i] = truth[i];
        out[n + i] = predicted[i];
    }
    for (size_t a = 0; a < m; a++)
        for (size_t b = 0; b + 1 < m; b++)
            if (out[b] > out[b + 1]) {
                int v = out[b];
                out[b] = out[b + 1];
                out[b + 1] = v;
            }
    for (size_t i = 0; i < m; i++)
        if (!k || out[k - 1] != out[i]) out[k++] = out[i];
    return k;
}
