/* Counts TP alone, and takes the rest from the margins. */
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    size_t both = 0;
    for (size_t i = 0; i < n; i++) {
        both += (size_t)(truth[i] * predicted[i]);
    }
    size_t fp = count_positives(predicted, n) - both;
    size_t fn = count_positives(truth, n) - both;
    return (struct confusion){both, fp, fn, n - both - fp - fn};
}
