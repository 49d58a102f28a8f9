// right: It counts only tp and gets the rest by unsigned subtraction from the totals.
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    size_t both = 0, t = count_positives(truth, n), p = count_positives(predicted, n);
    for (size_t i = 0; i < n; i++) both += truth[i] & predicted[i];
    return (struct confusion){.tn = n - t - p + both, .fn = t - both, .fp = p - both, .tp = both};
}
