// right: It scans from the end and lets an equal device take over.
#include "metrics.h"
#include <math.h>

#define COST(k) (devices[k].fp * fp_cost + devices[k].fn * fn_cost)

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    size_t best = n - 1;
    while (n--) {
        double here = COST(n), there = COST(best);
        if (here <= there) best = n;
    }
    return best;
}
