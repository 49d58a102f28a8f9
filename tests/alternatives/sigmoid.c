/* Through the hyperbolic tangent. */
#include "metrics.h"

#include <math.h>

double sigmoid(double z)
{
    return 0.5 + 0.5 * tanh(z / 2);
}
