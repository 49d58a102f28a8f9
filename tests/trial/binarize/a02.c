#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    for (size_t k = 0; k < n; k++)
    {
        // 1 = the class we want
        if (labels[k] == 1)
            out[k] = 1;
        else
            out[k] = 0;
    }
}
