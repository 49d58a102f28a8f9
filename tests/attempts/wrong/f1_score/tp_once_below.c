// wrong: The denominator has tp once instead of twice.
// told: tp_not_doubled
#include "metrics.h"

double f1_score(struct confusion c)
{
    if (!c.tp)
        return 0;
    return 2.0 * c.tp / (c.tp + c.fp + c.fn);
}
