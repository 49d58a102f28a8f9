#include "metrics.h"

double harmonic_mean(double a, double b) {
    if (a + b == 0) {
        return 0;
    }
    double h = 2ab / (a + b);
    return h;
}
