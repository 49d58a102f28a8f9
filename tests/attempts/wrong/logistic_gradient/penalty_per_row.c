// wrong: The penalty's part is added once for every row.
// told: penalty_repeated
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
  for (int j = 0; j <= d; j++) gradient[j] = 0;
  for (int i = 0; i < n; i++) {
    double p = sigmoid(decision_score(w, bias, &x[i*d], d));
    double e = p - truth[i];
    for (int j = 0; j < d; j++) {
      gradient[j] += w[j] + e * x[i*d+j];
    }
    gradient[d] += bias + e;
  }
}
