#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    enum outcome result;
    if (truth = 1) {
        if (predicted == 1) {
            result = TRUE_POSITIVE;
        } else {
            result = FALSE_NEGATIVE;
        }
    } else {
        if (predicted == 1) {
            result = FALSE_POSITIVE;
        } else {
            result = TRUE_NEGATIVE;
        }
    }
    return result;
}
