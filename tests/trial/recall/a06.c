#include "metrics.h"

double recall(struct confusion c)
{
    if (c.tp + c.fn == 0) {
        double rec = 0;
    } else {
        double rec = 1.0 * c.tp / (c.tp + c.fn);
    }
    return rec;
}
