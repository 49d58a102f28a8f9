// wrong: It looks only at truth, and also never sorts the labels.
// told: truth_only
#include "metrics.h"
#include <stdbool.h>

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t m = 0;
    for (size_t i = 0; i < n; i++) {
        bool have = false;
        for (size_t j = 0; j < m; j++)
            if (out[j] == truth[i]) have = true;
        if (!have) { out[m] = truth[i]; m++; }
    }
    return m;
}
