// wrong: It compares each device with the one before rather than with the best so far.
// told: lowest_not_kept
#include "metrics.h"

double cost(struct confusion c, double a, double b) { return c.fp * a + c.fn * b; }

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    size_t ans = 0;
    for (size_t i = 1; i < n; i++)
        if (cost(devices[i], fp_cost, fn_cost) < cost(devices[i-1], fp_cost, fn_cost))
            ans = i;
    return ans;
}
