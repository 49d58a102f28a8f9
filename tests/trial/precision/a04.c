#include "metrics.h"

double precision(struct confusion c) {
  if (c.tp + c.fp + c.fn + c.tn == 0) {
    return 0;
  }
  double p = (double)c.tp / (c.tp + c.fp);
  return p;
}
