// wrong: It takes the F1 of the mean precision and the mean recall.
// told: averaged_before_f1
#include "metrics.h"
#include <stdlib.h>

double f1_macro(const int *truth, const int *predicted, size_t n)
{
  if (n == 0) return 0;
  int cls[2 * n];
  size_t k = distinct_labels(truth, predicted, n, cls);
  double P = 0, R = 0;
  for (size_t i = 0; i < k; i++) {
    struct confusion c = one_vs_rest(truth, predicted, n, cls[i]);
    P += precision(c);
    R += recall(c);
  }
  return harmonic_mean(P / k, R / k);
}
