// wrong: It divides integers, and also never checks for a zero denominator.
// told: truncated
#include "metrics.h"

double precision(struct confusion c) {
    double p = c.tp / (c.tp + c.fp);
    return p;
}
