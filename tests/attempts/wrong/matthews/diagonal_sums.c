// wrong: It uses the diagonals of the table in place of the columns.
// told: wrong_denominator
#include "metrics.h"
#include <math.h>

double matthews(struct confusion c)
{
    double tp = c.tp, fp = c.fp, fn = c.fn, tn = c.tn;
    double row1 = tp + fn, row2 = fp + tn;
    double col1 = tp + tn, col2 = fp + fn;
    double root = sqrt(row1 * row2 * col1 * col2);
    return root == 0 ? 0 : (tp * tn - fp * fn) / root;
}
