// right: It loops backwards with goto and compares with exclusive or.
#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
again:
    if (n == 0) return;
    n--;
    out[n] = !(labels[n] ^ positive);
    goto again;
}
