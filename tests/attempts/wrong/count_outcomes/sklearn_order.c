// wrong: It fills the struct in the order tn, fp, fn, tp, so tp and tn are swapped.
// told: fields_mixed_up
#include "metrics.h"

struct confusion count_outcomes(const int *truth, const int *predicted,
                                size_t n)
{
    size_t m[2][2] = {{0}};
    for (size_t i = 0; i < n; i++) m[truth[i]][predicted[i]]++;
    return (struct confusion){m[0][0], m[0][1], m[1][0], m[1][1]};
}
