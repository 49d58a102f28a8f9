// right: It walks pointers and takes the error rate from one.
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    const int *end = truth + n;
    size_t bad = 0;
    if (!n) return 0;
    while (truth != end)
        bad += *truth++ != *predicted++;
    return 1.0 - (double)bad / n;
}
