#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    double total = c.tp + c.tn + c.fp + c.fn;
    if(total == 0)
        return 0;
    return c.tp + c.tn / total;
}
