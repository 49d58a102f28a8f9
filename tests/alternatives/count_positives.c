/* Sums the labels, from the end. */
#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    size_t sum = 0;
    while (n > 0) {
        sum += (size_t)labels[--n];
    }
    return sum;
}
