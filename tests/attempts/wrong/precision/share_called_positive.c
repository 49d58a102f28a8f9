// wrong: It returns how often positive was predicted rather than how often that was right.
// told: share_of_all
#include "metrics.h"

double precision(struct confusion c)
{
    double said_yes = c.tp + c.fp;
    double everyone = c.tp + c.fp + c.fn + c.tn;
    if (said_yes > 0)
        return said_yes / everyone;
    else
        return 0;
}
