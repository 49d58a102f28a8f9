/* Compares differences of counts, from the last device to the first. */
#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost)
{
    size_t best = n - 1;
    for (size_t i = best; i-- > 0;) {
        double more_fp = (double)devices[i].fp - (double)devices[best].fp;
        double fewer_fn = (double)devices[best].fn - (double)devices[i].fn;
        if (more_fp * fp_cost <= fewer_fn * fn_cost) {
            best = i;
        }
    }
    return best;
}
