#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if (truth && predicted) {
        return TRUE_POSITIVE;
    }
    else if (!truth && predicted) {
        return FALSE_POSITIVE;
    }
    else if (truth && !predicted) {
        return FALSE_NEGATIVE;
    }
    else (!truth && !predicted) {
        return TRUE_NEGATIVE;
    }
}
