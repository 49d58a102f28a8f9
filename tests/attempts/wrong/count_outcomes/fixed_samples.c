// wrong: It keeps a value for each sample in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    enum outcome all[10000];
    size_t k[4] = {0};
    for (size_t i = 0; i < n; i++) all[i] = outcome_of(truth[i], predicted[i]);
    for (size_t i = 0; i < n; i++) k[all[i]]++;
    return (struct confusion){k[0], k[1], k[2], k[3]};
}
