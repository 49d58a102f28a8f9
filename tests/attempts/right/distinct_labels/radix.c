// right: It radix-sorts with the sign bit flipped and leaves rubbish in the rest of out.
#include "metrics.h"
#include <stdlib.h>

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    if (!n) return 0;
    size_t m = 2 * n, k = 0;
    int *tmp = malloc(m * sizeof *tmp);
    if (!tmp) abort();
    for (size_t i = 0; i < n; i++) { out[2 * i] = truth[i]; out[2 * i + 1] = predicted[i]; }
    for (int bit = 0; bit < 32; bit++) {
        size_t at = 0;
        for (unsigned side = 0; side < 2; side++)
            for (size_t i = 0; i < m; i++)
                if (((((unsigned)out[i] ^ 0x80000000u) >> bit) & 1) == side) tmp[at++] = out[i];
        for (size_t i = 0; i < m; i++) out[i] = tmp[i];
    }
    free(tmp);
    for (size_t i = 0; i < m; i++)
        if (!k || out[k - 1] != out[i]) out[k++] = out[i];
    for (size_t i = k; i < m; i++) out[i] = -999;
    return k;
}
