// wrong: It takes the real positives to be tp plus tn.
// told: wrong_denominator
#include "metrics.h"

double recall(struct confusion c)
{
  // the ones that are really true
  double real = c.tp + c.tn;
  return real == 0 ? 0 : c.tp / real;
}
