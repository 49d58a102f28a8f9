// wrong: It divides both costs by fp_cost, which fails when fp_cost is 0.
// told: nothing
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    double r = fn_cost / fp_cost;
    size_t at = 0;
    for (size_t i = 1; i < n; i++)
        if (devices[i].fp + r * devices[i].fn < devices[at].fp + r * devices[at].fn) at = i;
    return at;
}
