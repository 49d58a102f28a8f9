#include "metrics.h"

#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
              double target)
{
  int guess[300];
  int have = 0;
  double chosen = score[0];
  for (size_t i = 0; i < n; i++) {
    double t = score[i];
    apply_threshold(score, n, t, guess);
    double r = recall(count_outcomes(truth, guess, n));
    if (r > target) {
      if (!have || t < chosen) {
        chosen = t;
        have = 1;
      }
    }
  }
  return chosen;
}
