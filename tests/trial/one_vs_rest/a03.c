#include "metrics.h"
#include <stdlib.h>

struct confusion one_vs_rest(const int *truth, const int *predicted, size_t n,
               int label) {
  int *t = malloc(n);
  int *p = malloc(n);
  binarize(truth, n, label, t);
  binarize(predicted, n, label, p);
  struct confusion result = count_outcomes(t, p, n);
  return result;
}
