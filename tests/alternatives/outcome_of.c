/* Looks the outcome up in a table. */
#include "metrics.h"

enum outcome outcome_of(int truth, int predicted)
{
    static const enum outcome table[2][2] = {{TRUE_NEGATIVE, FALSE_POSITIVE},
                                             {FALSE_NEGATIVE, TRUE_POSITIVE}};
    return table[truth][predicted];
}
