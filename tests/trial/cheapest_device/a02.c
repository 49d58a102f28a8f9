#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    size_t index = 0;
    double min = devices[0].fp * fp_cost + devices[0].fn * fn_cost;
    for (size_t i = 1; i < n; i++) {
        double cost = devices[i].fp * fp_cost + devices[i].fn * fn_cost;
        if (cost < min) {
            index = i;
        }
    }
    return index;
}
