#include "metrics.h"

#include <stdlib.h>

static size_t add(int *list, size_t len, int v)
{
    for (size_t i = 0; i < len; i++) {
        if (list[i] == v)
            return len;
    }
    size_t j = len;
    while (j > 0 && list[j - 1] > v) {
        list[j] = list[j - 1];
        j--;
    }
    list[j] = v;
    return len + 1;
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t count = 0;
    for (size_t i = 0; i < n; i++) {
        count = add(out, count, truth[i]);
    }
    return count;
}
