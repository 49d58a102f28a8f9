// wrong: It treats totals within 1e-12 as equal.
// told: compared_roughly
#include "metrics.h"

static double cost_of(struct confusion c, double fp_cost, double fn_cost)
{
    return (double)c.fp * fp_cost + (double)c.fn * fn_cost;
}

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    size_t cheapest = 0;
    double lowest = cost_of(devices[0], fp_cost, fn_cost);
    for (size_t i = 1; i < n; i++) {
        double cost = cost_of(devices[i], fp_cost, fn_cost);
        if (cost < lowest - 1e-12) {
            lowest = cost;
            cheapest = i;
        }
    }
    return cheapest;
}
