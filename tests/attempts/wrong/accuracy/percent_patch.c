// wrong: It patches integer division by multiplying by 100 first, so the answer is cut to two decimals.
// told: rounded
#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
    size_t same = 0;
    if (!n) return 0;
    for (size_t i = 0; i < n; i++)
        if (truth[i] == predicted[i]) same++;
    return (same * 100 / n) / 100.0;
}
