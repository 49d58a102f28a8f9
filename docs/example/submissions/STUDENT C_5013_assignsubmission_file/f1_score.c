#include "metrics.h"

double f1_score(struct confusion c)
{
    return (precision(c) + recall(c)) / 2;
}
