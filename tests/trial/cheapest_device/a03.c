#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    double lowest = 0;
    size_t which = 0;
    for(size_t k = 0; k < n; k++){
        double alarms = fp_cost * devices[k].fp;
        double misses = fn_cost * devices[k].fn;
        if(k == 0 || alarms + misses < lowest){
            lowest = alarms + misses;
            which = k;
        }
    }
    return lowest;
}
