// wrong: It multiplies by 1/2, which is 0 in integer arithmetic.
// told: integer_half
#include "metrics.h"

double harmonic_mean(double a, double b)
{
    if (a == 0.0 || b == 0.0)
        return 0.0;
    double avg = 1/2 * (1/a + 1/b);
    return 1/avg;
}
