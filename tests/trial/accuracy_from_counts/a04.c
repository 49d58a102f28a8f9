#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    size_t correct = c->tp + c->tn;
    size_t n = correct + c->fp + c->fn;
    return n ? (double)correct / n : 0.0;
}
