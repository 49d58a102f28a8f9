// wrong: It passes predicted before truth, and also leaves the struct uninitialised.
// told: uninitialised
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    struct confusion c;
    for (size_t i = 0; i < n; i++) {
        int o = outcome_of(predicted[i], truth[i]);
        if (o == 0) c.tp++;
        else if (o == 1) c.fp++;
        else if (o == 2) c.fn++;
        else c.tn++;
    }
    return c;
}
