// wrong: It handles only z of 1000 and above, so z from 710 to 1000 gives NaN.
// told: not_a_number
#include "metrics.h"
#include <math.h>

double sigmoid(double z)
{
    if (z >= 1000) return 1;
    if (z <= -1000) return 0;
    return exp(z) / (exp(z) + 1);
}
