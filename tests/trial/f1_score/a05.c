#include "metrics.h"

double f1_score(struct confusion c)
{
    double P = c.tp / (c.tp + c.fp);
    double R = c.tp / (c.tp + c.fn);
    return (2 * P * R) / (P + R);
}
