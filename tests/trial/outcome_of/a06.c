#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if(predicted == 1 && truth == 1)
    {
        return TRUE_POSITIVE;
    }
    else if(predicted == 1 && truth == 0)
    {
        return FALSE_POSITIVE;
    }
    else if(predicted == 0 && truth == 1)
    {
        return FALSE_NEGATIVE;
    }
    else (predicted == 0 && truth == 0)
    {
        return TRUE_NEGATIVE;
    }
}
