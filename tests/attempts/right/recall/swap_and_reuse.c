// right: It swaps the two kinds of error and calls precision.
#include "metrics.h"

double recall(struct confusion c)
{
    struct confusion flipped = {c.tp, c.fn, c.fp, c.tn};
    return precision(flipped);
}
