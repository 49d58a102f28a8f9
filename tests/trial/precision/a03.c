#include "metrics.h"

double precision(struct confusion c)
{
    double hits = c.tp;
    double total = c.tp + c.fp + c.fn + c.tn;

    if (total > 0) {
        return hits / total;
    }
    return 0;
}
