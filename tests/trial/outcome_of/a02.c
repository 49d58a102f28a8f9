#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if (predicted == 1)
    {
        if (truth == 1)
            return TRUE_POSITIVE;
        return FALSE_POSITIVE;
    }
    if (truth == 1)
        return TRUE_NEGATIVE;
    return FALSE_NEGATIVE;
}
