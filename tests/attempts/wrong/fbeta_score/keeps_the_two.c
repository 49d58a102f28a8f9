// wrong: It keeps the 2 of F1 where 1 + beta squared belongs.
// told: factor_wrong
#include "metrics.h"
#include <math.h>

double fbeta_score(struct confusion c, double beta)
{
    if (c.tp == 0)
        return 0;
    double top = 2.0 * c.tp;
    return top / (top + c.fp + pow(beta, 2) * c.fn);
}
