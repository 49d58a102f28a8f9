// wrong: It starts from 999999 as if no cost could be larger, and also cuts costs to whole numbers.
// told: integer_total
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    long min = 999999;
    int index = 0;
    for (int i = 0; i < n; i++)
    {
        long price = fp_cost * devices[i].fp + fn_cost * devices[i].fn;
        if (price < min)
        {
            min = price;
            index = i;
        }
    }
    return index;
}
