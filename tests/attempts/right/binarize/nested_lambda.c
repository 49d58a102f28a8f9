// right: It uses a GNU nested function as a lambda and walks backwards.
#include "metrics.h"
#include <stdbool.h>

void binarize(const int *labels, size_t n, int positive, int *out)
{
    bool wanted(int v) { return v == positive; }
    for (size_t i = n; i-- > 0;) out[i] = wanted(labels[i]);
}
