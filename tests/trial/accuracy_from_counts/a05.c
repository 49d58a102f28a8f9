#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
  // cannot divide by zero
  if (c.tp == 0 || c.fp == 0 || c.fn == 0 || c.tn == 0)
  {
    return 0;
  }
  return (double)(c.tp + c.tn) / (c.tp + c.fp + c.fn + c.tn);
}
