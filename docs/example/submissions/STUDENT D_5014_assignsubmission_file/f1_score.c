#include "metrics.h"

double f1_score(struct confusion c)
{
    double p = precision(c);
    double r = recall(c);
    return (p + r) / 2;
}
