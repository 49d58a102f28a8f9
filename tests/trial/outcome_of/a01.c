#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if (truth == 1 && predicted == 1) {
        return TRUE_POSITIVE;
    } else if (truth == 1 && predicted == 0) {
        return FALSE_POSITIVE;
    } else if (truth == 0 && predicted == 1) {
        return FALSE_NEGATIVE;
    } else {
        return TRUE_NEGATIVE;
    }
}
