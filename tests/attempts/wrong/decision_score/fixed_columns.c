// wrong: It keeps a value for each column in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

double decision_score(const double *w, double bias, const double *row, size_t d)
{
    double terms[10000];
    for (size_t j = 0; j < d; j++) terms[j] = w[j] * row[j];
    for (size_t j = 0; j < d; j++) bias += terms[j];
    return bias;
}
