// wrong: It uses labels as indexes into a small table, which fails for negative or large ones.
// told: own_array_overrun
#include "metrics.h"

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    int seen[1000] = {0};
    int count = 0;
    for (int i = 0; i < n; i++) {
        seen[truth[i]] = 1;
        seen[predicted[i]] = 1;
    }
    for (int v = 0; v < 1000; v++)
        if (seen[v]) out[count++] = v;
    return count;
}
