// wrong: It squares with Python's **, so it does not compile.
// told: python_syntax
#include "metrics.h"
#include <math.h>

double logistic_loss(const double *w, double bias, const double *x,
                     const int *truth, size_t n, size_t d)
{
    double loss = bias ** 2 / 2;
    for (size_t j = 0; j < d; j++) loss += w[j] ** 2 / 2;
    for (size_t i = 0; i < n; i++) {
        double m = decision_score(w, bias, x + i * d, d) * (truth[i] ? -1 : 1);
        loss += m > 700 ? m : log1p(exp(m));
    }
    return loss;
}
