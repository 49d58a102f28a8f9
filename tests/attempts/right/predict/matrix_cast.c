// right: It views x as a two-dimensional array and passes on a negated threshold.
#include "metrics.h"

void predict(const double *w, double bias, const double *x, size_t n, size_t d,
             int *predicted)
{
    const double (*rows)[d] = (const double (*)[d])x;
    for (size_t i = 0; i < n; i++) {
        double minus = -decision_score(w, bias, rows[i], d);
        apply_threshold(&minus, 1, 0, &predicted[i]);
        predicted[i] ^= 1;
    }
}
