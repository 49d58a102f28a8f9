// right: It recurses once per value.
#include "metrics.h"

double decision_score(const double *w, double bias, const double *row, size_t d)
{
    if (d == 0) return bias;
    return decision_score(w + 1, 0, row + 1, d - 1) + w[0] * row[0] + bias;
}
