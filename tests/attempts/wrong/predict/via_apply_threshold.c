// wrong: It reuses apply_threshold with 0.000001 to mean "above 0", so tiny positive scores become 0.
// told: compared_roughly
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    for (size_t i = 0; i < n; i++) {
        double s = decision_score(w, bias, x + i * d, d);
        apply_threshold(&s, 1, 0.000001, predicted + i);
    }
}
