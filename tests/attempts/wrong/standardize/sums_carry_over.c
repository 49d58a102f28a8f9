// wrong: The sums are not reset between columns.
// told: sums_carried_over
#include "metrics.h"
#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
  double s = 0, v = 0;
  size_t i, j;
  for (j = 0; j < d; j++) {
    for (i = 0; i < n_train; i++) s += train[i*d+j];
    double m = s / n_train;
    for (i = 0; i < n_train; i++) v += (train[i*d+j]-m)*(train[i*d+j]-m);
    double sd = sqrt(v / n_train);
    for (i = 0; i < n; i++) {
      x[i*d+j] -= m;
      if (sd > 1e-12) x[i*d+j] /= sd;
    }
  }
}
