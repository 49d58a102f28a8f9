// wrong: A semicolon after the if makes it count every label.
// told: counts_everything
#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
    size_t ans = 0;
    size_t i = 0;
    while (i < n)
    {
        if (labels[i] == 1);
        {
            ans++;
        }
        i++;
    }
    return ans;
}
