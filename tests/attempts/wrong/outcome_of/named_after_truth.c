// wrong: It names the outcome after the truth rather than the prediction.
// told: errors_swapped
#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if (truth == 1) {
        if (predicted == 1) return TRUE_POSITIVE;
        else return FALSE_POSITIVE;
    } else {
        if (predicted == 0) return TRUE_NEGATIVE;
        else return FALSE_NEGATIVE;
    }
}
