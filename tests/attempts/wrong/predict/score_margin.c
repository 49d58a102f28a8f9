// wrong: It treats a score up to 1e-12 as 0.
// told: compared_roughly
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    for (size_t i = 0; i < n; i++) {
        predicted[i] = decision_score(w, bias, &x[i * d], d) > 1e-12;
    }
}
