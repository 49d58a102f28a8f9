#include "metrics.h"

double recall(struct confusion c)
{
    /* everybody who is really ill */
    double really = (double)c.tp + (double)c.tn;
    double found = (double)c.tp;

    if (really == 0.0) {
        return 0.0;
    }
    return found / really;
}
