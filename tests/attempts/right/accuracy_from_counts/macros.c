// right: It uses macros and long double.
#include "metrics.h"

#define GOOD ((long double)c.tp + c.tn)
#define BAD ((long double)c.fp + c.fn)

double accuracy_from_counts(struct confusion c)
{
    return GOOD > 0 ? (double)(GOOD / (GOOD + BAD)) : 0.0;
}
