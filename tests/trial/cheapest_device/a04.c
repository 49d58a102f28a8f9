#include "metrics.h"

size_t cheapest_device(const struct confusion *devices, size_t n,
                       double fp_cost, double fn_cost) {
  double least = -1;
  size_t which = 0;
  for (size_t i = 0; i < n; i++) {
    struct confusion dev = devices[i];
    double errors = dev.fp + dev.fn;
    if (least < 0 || errors < least) {
      least = errors;
      which = i;
    }
  }
  return least;
}
