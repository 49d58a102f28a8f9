#include "metrics.h"

#include <stdlib.h>

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                const int *truth, size_t n, size_t d) {
  int *guess = calloc(n + 1, sizeof(int));
  predict(w, bias, x, n, d, guess);
  struct confusion counts = count_outcomes(guess, truth, n);
  free(guess);
  return counts;
}
