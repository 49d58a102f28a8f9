// wrong: It assumes there are always two measurements.
// told: read_past_end
#include "metrics.h"

double decision_score(const double *w, double bias, const double *row, size_t d)
{
    double a = row[0];
    double b = row[1];
    return w[0]*a + w[1]*b + bias;
}
