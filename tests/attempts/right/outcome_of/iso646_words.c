// right: It uses and and not from iso646.h to look like Python.
#include "metrics.h"
#include <iso646.h>
#include <stdbool.h>

enum outcome outcome_of(int truth, int predicted)
{
    bool ill = truth, alarm = predicted;
    if (ill and alarm) return TRUE_POSITIVE;
    if (not ill and alarm) return FALSE_POSITIVE;
    if (ill and not alarm) return FALSE_NEGATIVE;
    return TRUE_NEGATIVE;
}
