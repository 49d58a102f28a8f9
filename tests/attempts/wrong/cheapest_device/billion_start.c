// wrong: It starts from a best cost of 999999999, so it returns 0 when every device costs more.
// told: ceiling_too_low
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    double low = 999999999;
    size_t at = 0;
    for (size_t i = 0; i < n; i++) {
        double cost = devices[i].fp * fp_cost + devices[i].fn * fn_cost;
        if (cost < low) { low = cost; at = i; }
    }
    return at;
}
