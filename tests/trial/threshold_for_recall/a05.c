#include "metrics.h"

#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
              double target)
{
  double highest = -INFINITY;
  for (size_t i = 0; i < n; i++) {
    int *p = apply_threshold(score, n, score[i]);
    double r = recall(count_outcomes(truth, p, n));
    if (r >= target) {
      highest = fmax(highest, score[i]);
    }
  }
  return highest;
}
