#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    struct confusion c;
    for (size_t i = 0; i < n; i++) {
        enum outcome o = outcome_of(truth[i], predicted[i]);
        if (o == TRUE_POSITIVE) c.tp++;
        if (o == FALSE_POSITIVE) c.fp++;
        if (o == FALSE_NEGATIVE) c.fn++;
        if (o == TRUE_NEGATIVE) c.tn++;
    }
    return c;
}
