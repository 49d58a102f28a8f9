// right: It counts mismatches with xor by recursion on halves, and subtracts from one.
#include "metrics.h"

static size_t misses(const int *a, const int *b, size_t n)
{
    if (n == 1) return !!(*a ^ *b);
    return misses(a, b, n / 2) + misses(a + n / 2, b + n / 2, n - n / 2);
}

double accuracy(const int *truth, const int *predicted, size_t n)
{
    return n ? (double)(1.0L - (long double)misses(truth, predicted, n) / n) : 0;
}
