// right: It asks whether the probability is above a half.
#include "metrics.h"

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    int p[n + 1];
    for (size_t i = 0; i < n; i++) p[i] = sigmoid(decision_score(w, bias, x + i * d, d)) > 0.5;
    return count_outcomes(truth, p, n);
}
