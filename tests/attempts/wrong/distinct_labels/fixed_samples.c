// wrong: It keeps a value for each sample in an array of 2048.
// told: own_array_overrun
#include "metrics.h"

#include <stdlib.h>

static int compare_labels(const void *left, const void *right)
{
    int a = *(const int *)left;
    int b = *(const int *)right;
    return (a > b) - (a < b);
}

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    int copy[2048];
    for (size_t i = 0; i < n; i++) {
        copy[i] = truth[i];
        out[i] = copy[i];
        out[n + i] = predicted[i];
    }
    qsort(out, 2 * n, sizeof *out, compare_labels);

    size_t count = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        if (count == 0 || out[i] != out[count - 1]) {
            out[count] = out[i];
            count++;
        }
    }
    return count;
}
