// right: It keeps out sorted with binary search and memmove.
#include "metrics.h"
#include <string.h>

size_t insert(int *a, size_t len, int v)
{
    size_t lo = 0, hi = len;
    while (lo < hi) {
        size_t mid = (lo + hi) / 2;
        if (a[mid] == v) return len;
        if (a[mid] < v) lo = mid + 1; else hi = mid;
    }
    memmove(a + lo + 1, a + lo, (len - lo) * sizeof *a);
    a[lo] = v;
    return len + 1;
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t len = 0;
    for (size_t i = 0; i < n; i++)
        len = insert(out, insert(out, len, truth[i]), predicted[i]);
    return len;
}
