// wrong: A best cost of 0 also means "not set yet", so a free device is replaced by the next one.
// told: zero_means_unset
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    double low = 0;
    size_t at = 0;
    for (size_t i = 0; i < n; i++) {
        double cost = devices[i].fp * fp_cost + devices[i].fn * fn_cost;
        if (!low || cost < low) { low = cost; at = i; }
    }
    return at;
}
