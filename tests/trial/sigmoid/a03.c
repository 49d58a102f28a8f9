#include "metrics.h"

#include <math.h>

double sigmoid(double z) {
  double bottom = 1 + exp(z);
  double prob = 1 / bottom;
  return prob;
}
