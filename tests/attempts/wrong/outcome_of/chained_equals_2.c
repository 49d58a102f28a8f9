// wrong: It chains comparisons as in Python, which means something else in C.
// told: every_match_positive
#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if (truth == predicted == 1) return TRUE_POSITIVE;
    if (truth == predicted == 0) return TRUE_NEGATIVE;
    if (truth < predicted) return FALSE_POSITIVE;
    return FALSE_NEGATIVE;
}
