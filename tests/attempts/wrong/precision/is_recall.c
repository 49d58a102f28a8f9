// wrong: It divides by the real positives, which gives recall.
// told: recall_instead
#include "metrics.h"

double precision(struct confusion c)
{
    size_t positives = c.tp + c.fn;
    if (positives == 0)
        return 0;
    return (double)c.tp / (double)positives;
}
