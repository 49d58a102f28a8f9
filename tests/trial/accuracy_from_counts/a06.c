#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    double good = c.tp + c.fp;
    double sum = c.tp + c.fp + c.fn + c.tn;
    return good / sum;
}
