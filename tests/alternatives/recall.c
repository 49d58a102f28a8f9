/* From the odds of a miss. */
#include "metrics.h"

double recall(struct confusion c)
{
    return c.tp > 0 ? 1 / (1 + (double)c.fn / (double)c.tp) : 0;
}
