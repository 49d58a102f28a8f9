// right: It goes through the Jaccard index J, as 2J / (1 + J).
#include "metrics.h"

double f1_score(struct confusion c)
{
    if (c.tp == 0) return 0;
    long double j = c.tp / ((long double)c.tp + c.fp + c.fn);
    return (double)(2 * j / (1 + j));
}
