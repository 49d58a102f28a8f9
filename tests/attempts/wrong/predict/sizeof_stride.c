// wrong: It multiplies the row offset by sizeof(double), reading far outside x.
// told: read_past_end
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    for (size_t i = 0; i < n; i++)
        predicted[i] = decision_score(w, bias, x + i * d * sizeof(double), d) > 0;
}
