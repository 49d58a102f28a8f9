// wrong: It takes the values two at a time, so the last is dropped when d is odd.
// told: nothing
#include "metrics.h"

double decision_score(const double *w, double bias, const double *row, size_t d)
{
    double s = bias;
    for (size_t j = 0; j + 1 < d; j += 2) // substance a and substance b
        s += w[j] * row[j] + w[j + 1] * row[j + 1];
    return s;
}
