// wrong: Only one of the two terms is divided by w[1].
// told: one_term_divided
#include "metrics.h"

double boundary_at(const double *w, double bias, double a) {
    double b = -bias - w[0]*a / w[1];
    return b;
}
