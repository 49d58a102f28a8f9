// wrong: The switch has no breaks, so the cases fall through.
// told: counted_twice
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    struct confusion c = {0, 0, 0, 0};
    for (size_t i = 0; i < n; i++) {
        switch (outcome_of(truth[i], predicted[i])) {
        case TRUE_POSITIVE: c.tp++;
        case FALSE_POSITIVE: c.fp++;
        case FALSE_NEGATIVE: c.fn++;
        case TRUE_NEGATIVE: c.tn++;
        }
    }
    return c;
}
