#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    size_t match = 0;
    size_t i;

    if (n == 0)
    {
        return 0.0;
    }
    for (i = 0; i < n; i++)
    {
        if (truth[i] == predicted[i]);
        {
            match++;
        }
    }
    return 1.0 * match / n;
}
