#include "metrics.h"

#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
         size_t n_train) {
  double sum = 0;
  double sq = 0;
  for (size_t c = 0; c < d; c++) {
    double lo = train[c];
    double hi = train[c];
    for (size_t i = 0; i < n_train; i++) {
      sum += train[i * d + c];
      lo = fmin(lo, train[i * d + c]);
      hi = fmax(hi, train[i * d + c]);
    }
    double avg = sum / n_train;
    for (size_t i = 0; i < n_train; i++) {
      double diff = train[i * d + c] - avg;
      sq += diff * diff;
    }
    double scale = lo == hi ? 1.0 : sqrt(sq / n_train);
    for (size_t i = 0; i < n; i++) {
      x[i * d + c] = (x[i * d + c] - avg) / scale;
    }
  }
}
