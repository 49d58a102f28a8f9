// right: It compares every device with every other.
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    for (size_t i = 0; i < n; i++) {
        size_t cheaper = 0;
        for (size_t j = 0; j < n; j++)
            if (devices[j].fp * fp_cost + devices[j].fn * fn_cost <
                devices[i].fp * fp_cost + devices[i].fn * fn_cost)
                cheaper++;
        if (cheaper == 0) return i;
    }
    return 0;
}
