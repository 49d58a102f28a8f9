#include "metrics.h"

double f1_score(struct confusion c)
{
    if (c.tp == 0)
        return 0;
    return 2 / (1 / precision(c) + 1 / recall(c));
}
