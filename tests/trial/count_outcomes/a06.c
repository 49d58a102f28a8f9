#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    struct confusion c = {0};
    for (size_t i = 0; i < n; i++)
    {
        if (truth[i] == predicted[i])
        {
            c.tp++;
        }
        if (truth[i] == 0 && predicted[i] == 1)
        {
            c.fp++;
        }
        if (truth[i] == 1 && predicted[i] == 0)
        {
            c.fn++;
        }
        if (truth[i] == 0 && predicted[i] == 0)
        {
            c.tn++;
        }
    }
    return c;
}
