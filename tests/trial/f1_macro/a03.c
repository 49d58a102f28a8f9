#include "metrics.h"

#include <math.h>
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
  int *names = calloc(2 * n + 1, sizeof *names);
  size_t classes = distinct_labels(truth, predicted, n, names);
  double total = 0.0;
  for (size_t j = 0; j < classes; j++)
  {
    struct confusion one = one_vs_rest(truth, predicted, n, names[j]);
    total = total + f1_score(one);
  }
  free(names);
  return n == 0 ? 0 : total / n;
}
