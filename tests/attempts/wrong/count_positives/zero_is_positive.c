// wrong: It treats zero as a positive number, so every label is counted.
// told: counts_everything
#include "metrics.h"

size_t count_positives(const int *labels, size_t n) {
  int pos = 0;
  for (int i = 0; i < n; i++) {
    if (labels[i] >= 0) { // not negative
      pos = pos + 1;
    }
  }
  return pos;
}
