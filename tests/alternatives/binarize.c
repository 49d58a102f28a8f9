/* Equal labels have no bit that differs. */
#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    while (n-- > 0) {
        out[n] = !(labels[n] ^ positive);
    }
}
