/* From precision and recall. */
#include "metrics.h"

double f1_score(struct confusion c)
{
    double p = precision(c);
    double r = recall(c);
    return c.tp > 0 ? 2 * p * r / (p + r) : 0;
}
