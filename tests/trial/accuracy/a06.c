#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    size_t ok = 0;
    size_t i;

    if (n < 1)
        return 0;
    for (i = 0; i < n; i++) {
        if (truth[i] == predicted[i]);
        {
            ok++;
        }
    }
    return 1.0 * ok / n;
}
