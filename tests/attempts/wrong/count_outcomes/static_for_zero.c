// wrong: The counts are static to get rid of rubbish values, so they carry over between calls.
// told: remembers
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    static struct confusion c; // static starts at 0
    for (size_t i = 0; i < n; i++) {
        enum outcome o = outcome_of(truth[i], predicted[i]);
        c.tp += o == TRUE_POSITIVE;
        c.fp += o == FALSE_POSITIVE;
        c.fn += o == FALSE_NEGATIVE;
        c.tn += o == TRUE_NEGATIVE;
    }
    return c;
}
