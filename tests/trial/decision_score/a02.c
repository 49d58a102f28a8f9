#include "metrics.h"

double decision_score(const double *w, double bias, const double *row, size_t d)
{
    double total = 0.0;
    for (size_t i = 0; i < d; i++)
        total =+ row[i] * w[i];
    total += bias;
    return total;
}
