#include "metrics.h"

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
                             int label)
{
    struct confusion c = {0};
    for (size_t i = 0; i < n; i++)
    {
        if (truth[i] == label && predicted[i] == label)
        {
            c.tp++;
        }
        else if (predicted[i] == label)
        {
            c.fp++;
        }
        else if (truth[i] == label)
        {
            c.fn++;
        }
        else if (truth[i] == predicted[i])
        {
            c.tn++;
        }
    }
    return c;
}
