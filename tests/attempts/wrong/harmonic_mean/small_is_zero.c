// wrong: It treats any value below 1e-4 as zero.
// told: small_taken_for_zero
#include "metrics.h"

double harmonic_mean(double a, double b)
{
    if (a < 1e-4 || b < 1e-4) {
        return 0.0;
    }
    return 2.0 * a * b / (a + b);
}
