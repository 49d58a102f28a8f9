// right: It adds in unsigned __int128 and divides in long double.
#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    unsigned __int128 good = (unsigned __int128)c.tp + c.tn, all = good + c.fp + c.fn;
    return all ? (double)((long double)good / (long double)all) : 0;
}
