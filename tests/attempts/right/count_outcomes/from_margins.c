// right: It counts only tp and gets the rest from the totals.
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    size_t both = 0;
    for (size_t i = 0; i < n; i++) both += truth[i] & predicted[i];
    size_t t = count_positives(truth, n), p = count_positives(predicted, n);
    return (struct confusion){.tn = n + both - t - p, .fn = t - both, .fp = p - both, .tp = both};
}
