// wrong: It keeps a cost for each device in an array of 2048.
// told: own_array_overrun
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    double cost[2048];
    size_t best = 0;
    for (size_t i = 0; i < n; i++) cost[i] = devices[i].fp * fp_cost + devices[i].fn * fn_cost;
    for (size_t i = 0; i < n; i++) if (cost[i] < cost[best]) best = i;
    return best;
}
