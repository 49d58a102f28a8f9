// wrong: It uses the arrow on a struct that is not a pointer, which does not compile.
// told: arrow_for_dot
#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    double n = c->tp + c->fp + c->fn + c->tn;
    if (n == 0) return 0;
    return (c->tp + c->tn) / n;
}
