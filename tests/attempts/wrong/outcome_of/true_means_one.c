// wrong: It thinks the word true means that truth is 1, so the two negatives are swapped.
// told: true_means_one
#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if (truth && predicted) return TRUE_POSITIVE;
    if (truth && !predicted) return TRUE_NEGATIVE;
    if (!truth && predicted) return FALSE_POSITIVE;
    return FALSE_NEGATIVE;
}
