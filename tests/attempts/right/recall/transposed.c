// right: It swaps fp and fn and calls precision through a function pointer.
#include "metrics.h"

double recall(struct confusion c)
{
    double (*score)(struct confusion) = precision;
    return score((struct confusion){c.tp, c.fn, c.fp, c.tn});
}
