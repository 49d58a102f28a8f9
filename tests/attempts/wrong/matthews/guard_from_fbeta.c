// wrong: It keeps the "0 if tp is 0" line from fbeta_score, though the answer is negative there.
// told: guard_too_wide
#include "metrics.h"
#include <math.h>

double matthews(struct confusion c)
{
    if (c.tp == 0) return 0;
    double tp = c.tp, fp = c.fp, fn = c.fn, tn = c.tn;
    double b = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn);
    return b == 0 ? 0 : (tp * tn - fp * fn) / sqrt(b);
}
