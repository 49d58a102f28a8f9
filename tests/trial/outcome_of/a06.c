#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    /* right answer */
    if (truth == predicted) {
        return TRUE_POSITIVE;
    }
    /* wrong answer */
    return predicted ? FALSE_POSITIVE : FALSE_NEGATIVE;
}
