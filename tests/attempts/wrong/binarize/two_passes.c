// wrong: The second pass cannot tell a label that was already 1 from a marked positive.
// told: ones_kept
#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    for (size_t i = 0; i < n; i++)
        out[i] = labels[i] == positive ? 1 : labels[i];
    for (size_t i = 0; i < n; i++)
        if (out[i] != 1) out[i] = 0;
}
