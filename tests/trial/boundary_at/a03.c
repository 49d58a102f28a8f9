#include "metrics.h"

double boundary_at(const double *w, double bias, double a) {
    double slope = -w[1] / w[0];
    double intercept = -bias / w[0];
    return slope * a + intercept;
}
