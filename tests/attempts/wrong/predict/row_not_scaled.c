// wrong: Row i is taken to start at x[i], and also a score of exactly 0 is called positive.
// told: step_of_one
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    for (size_t i = 0; i < n; i++) {
        if (decision_score(w, bias, &x[i], d) >= 0) predicted[i] = 1;
        else predicted[i] = 0;
    }
}
