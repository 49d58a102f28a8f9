// wrong: It takes the length of the array from sizeof on a pointer.
// told: write_past_end
#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
    int len = sizeof(labels) / sizeof(labels[0]);
    for (int i = 0; i < len; i++)
    {
        out[i] = 0;
        if (labels[i] == positive)
            out[i] = 1;
    }
}
