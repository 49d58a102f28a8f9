// right: It multiplies four rates and their complements instead of the counts.
#include "metrics.h"
#include <math.h>

double matthews(struct confusion c)
{
    long double a = c.tp, b = c.fp, e = c.fn, f = c.tn;
    if (a + b == 0 || a + e == 0 || f + b == 0 || f + e == 0) return 0;
    long double good = a / (a + b) * (a / (a + e)) * (f / (f + b)) * (f / (f + e));
    long double bad = b / (a + b) * (e / (a + e)) * (b / (f + b)) * (e / (f + e));
    return sqrtl(good) - sqrtl(bad);
}
