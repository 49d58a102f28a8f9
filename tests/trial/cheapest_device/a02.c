#include "metrics.h"
#include <math.h>

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    double min = 0;
    int index = 0;
    for (size_t i = 0; i < n; i++)
    {
        struct confusion d = devices[i];
        double total = fp_cost * d.fp + fn_cost * d.fn;
        if (total < min)
        {
            min = total;
            index = i;
        }
    }
    return index;
}
