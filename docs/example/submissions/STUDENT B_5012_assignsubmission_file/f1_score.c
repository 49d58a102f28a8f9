#include "metrics.h"

double f1_score(struct confusion c)
{
    if (c.tp == 0)
        return 0;
    return 2.0 * c.tp / (2 * c.tp + c.fp + c.fn);
}
