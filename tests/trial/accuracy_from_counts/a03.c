#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    int right = c.tp + c.tn;
    int wrong = c.fp + c.fn;
    if (right + wrong == 0) {
        return 0;
    } else {
        return (double)right / (right + wrong);
    }
}
