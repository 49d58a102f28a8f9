// right: It drops the predicted negatives and calls accuracy_from_counts.
#include "metrics.h"

double precision(struct confusion c)
{
    c.fn = c.tn = 0;
    return accuracy_from_counts(c);
}
