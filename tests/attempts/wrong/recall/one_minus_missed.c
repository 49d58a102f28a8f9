// wrong: With no real positives the miss rate is set to 0, so the recall is 1.
// told: wrong_at_zero
#include "metrics.h"

double recall(struct confusion c)
{
    double missed = 0;
    if (c.tp + c.fn > 0) missed = (double)c.fn / (c.tp + c.fn);
    return 1 - missed;
}
