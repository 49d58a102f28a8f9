// wrong: The sums are kept in unsigned int, which wraps above about four billion.
// told: counts_in_int
#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    unsigned int good = c.tp + c.tn; // int was too small
    unsigned int all = good + c.fp + c.fn;
    if (all == 0) return 0;
    return 1.0 * good / all;
}
