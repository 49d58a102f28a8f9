// wrong: It uses Python's elif and "and", so it does not compile.
// told: python_syntax
#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    if (truth == 1 and predicted == 1) return TRUE_POSITIVE;
    elif (truth == 0 and predicted == 1) return FALSE_POSITIVE;
    elif (truth == 1 and predicted == 0) return FALSE_NEGATIVE;
    else return TRUE_NEGATIVE;
}
