#include "metrics.h"

double specificity(struct confusion c)
{
    if (c.tn == 0)
        return 0;
    return 1.0 * c.tn / (c.tn + c.fn);
}
