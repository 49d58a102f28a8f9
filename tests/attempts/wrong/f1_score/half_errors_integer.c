// wrong: It halves fp + fn in integers, losing a half when their sum is odd.
// told: half_cut_short
#include "metrics.h"

double f1_score(struct confusion c)
{
    if (c.tp == 0) return 0;
    return (double)c.tp / (c.tp + (c.fp + c.fn) / 2);
}
