// right: It leaves debugging output on both streams.
#include "metrics.h"
#include <stdio.h>

double accuracy(const int *truth, const int *predicted, size_t n) {
  double ok = 0;
  printf("n = %zu\n", n);
  for (size_t i = 0; i < n; i++) {
    if (truth[i] == predicted[i]) ok++;
    if (i < 3) printf("  %d vs %d\n", truth[i], predicted[i]);
  }
  fprintf(stderr, "ok=%f", ok);
  return n > 0 ? ok / n : 0;
}
