// wrong: It writes = for == in the zero check, so it always divides by zero.
// told: infinite
#include "metrics.h"

double recall(struct confusion c)
{
    double bottom = c.tp + c.fn;
    if (bottom = 0) {
        return 0;
    }
    return c.tp / bottom;
}
