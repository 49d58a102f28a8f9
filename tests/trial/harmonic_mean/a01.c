#include "metrics.h"

double harmonic_mean(double a, double b)
{
    if (a == 0 || b == 0) {
        return 0;
    }
    double ra = 1 / a;
    double rb = 1 / b;
    return 1 / (ra + rb);
}
