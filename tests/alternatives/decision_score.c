/* Adds from the last column to the first, and the bias at the end. */
#include "metrics.h"

#include <math.h>

double decision_score(const double *w, double bias, const double *row, size_t d)
{
    double sum = 0;
    while (d-- > 0) {
        sum = fma(row[d], w[d], sum);
    }
    return sum + bias;
}
