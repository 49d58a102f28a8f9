#include "metrics.h"

#include <math.h>

double matthews(struct confusion c) {
    double agree = 1.0 * c.tp * c.tn;
    double disagree = 1.0 * c.fp * c.fn;
    double prod = c.tp + c.fp;
    prod *= c.tp + c.fn;
    prod *= c.tn + c.fp;
    prod *= c.tn + c.fn;
    if (prod > 0) {
        return fabs(agree - disagree) / sqrt(prod);
    }
    return 0;
}
