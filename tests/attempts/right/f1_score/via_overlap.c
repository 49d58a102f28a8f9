// right: It gets F1 from the overlap tp / (tp + fp + fn).
#include "metrics.h"

double f1_score(struct confusion c)
{
    if (c.tp < 1) return 0;
    long double j = c.tp / ((long double)c.tp + c.fp + c.fn);
    return 2 * j / (1 + j);
}
