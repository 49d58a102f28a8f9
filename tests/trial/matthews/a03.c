#include "metrics.h"

#include <math.h>

double matthews(struct confusion c)
{
    double TP = c.tp;
    double FP = c.fp;
    double FN = c.fn;
    double TN = c.tn;
    double rows = (TP + FP) * (FN + TN);
    double cols = (TP + TN) * (FP + FN);
    if (rows * cols == 0) {
        return 0;
    }
    return (TP * TN - FP * FN) / sqrt(rows * cols);
}
