// right: It holds a recursive knockout tournament in which the left side wins ties.
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    if (n == 1) return 0;
    size_t h = n / 2;
    size_t a = cheapest_device(devices, h, fp_cost, fn_cost);
    size_t b = h + cheapest_device(devices + h, n - h, fp_cost, fn_cost);
    double ca = devices[a].fp * fp_cost + devices[a].fn * fn_cost;
    double cb = devices[b].fp * fp_cost + devices[b].fn * fn_cost;
    return cb < ca ? b : a;
}
