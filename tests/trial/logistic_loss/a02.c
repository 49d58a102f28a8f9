#include "metrics.h"

#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
           const int *truth, size_t n, size_t d)
{
  double total = 0;
  for (size_t i = 0; i < n; i++) {
    double m = decision_score(w, bias, &x[i * d], d);
    if (truth[i] == 1)
      total += log(1 + exp(-m));
    else
      total += log(1 + exp(m));
  }
  for (size_t j = 0; j < d; j++)
    total += 0.5 * w[j] * w[j];
  return total;
}
