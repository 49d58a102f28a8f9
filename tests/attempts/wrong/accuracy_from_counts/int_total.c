// wrong: It stores the sums in int, which cannot hold billions.
// told: counts_in_int
#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    int right = c.tp + c.tn;
    int all = c.tp + c.fp + c.fn + c.tn;
    if (all == 0) return 0;
    return (double)right / all;
}
