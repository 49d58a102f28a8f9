#include "metrics.h"
#include "support/newton.h"

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
          double *w, double *bias)
{
  double grad[d + 1];
  double change = 1;
  *bias = 0.0;
  for (size_t i = 0; i < d; i++)
    w[i] = 0.0;
  while (change > 1e-9)
  {
    logistic_gradient(w, bias, x, truth, n, d, grad);
    change = newton_step(w, bias, grad, x, n, d);
  }
}
