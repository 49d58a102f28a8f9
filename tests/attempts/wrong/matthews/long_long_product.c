// wrong: The product of the four sums overflows long long for large counts.
// told: integer_overflow
#include "metrics.h"
#include <math.h>

double matthews(struct confusion c)
{
    long long TP = c.tp, FP = c.fp, FN = c.fn, TN = c.tn;
    long long prod = (TP+FP)*(TP+FN)*(TN+FP)*(TN+FN);
    if (prod == 0)
        return 0;
    return (TP*TN - FP*FN) / sqrt(prod);
}
