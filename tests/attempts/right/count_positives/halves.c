// right: It recurses on the two halves of the array.
#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    if (n == 0) return 0;
    if (n == 1) return *labels == 1;
    return count_positives(labels, n / 2) + count_positives(labels + n / 2, n - n / 2);
}
