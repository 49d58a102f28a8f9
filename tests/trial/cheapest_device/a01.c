#include "metrics.h"

static double cost_of(struct confusion c, double fp_cost, double fn_cost)
{
    return c.fp * fp_cost + c.fn * fn_cost;
}

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    size_t best = 0;
    for(size_t i = 1; i < n; i++){
        double mine = cost_of(devices[i], fp_cost, fn_cost);
        double theirs = cost_of(devices[best], fp_cost, fn_cost);
        if(mine <= theirs){
            best = i;
        }
    }
    return best;
}
