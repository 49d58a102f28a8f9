// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    int same[10000];
    for (size_t i = 0; i < n; i++) same[i] = truth[i] == predicted[i];
    return n ? (double)count_positives(same, n) / n : 0;
}
