// wrong: It uses ^ for a power, which does not compile.
// told: caret_for_power
#include "metrics.h"
#include <math.h>

#define E 2.718281828459045

double sigmoid(double z)
{
    return 1 / (1 + E^(-z));
}
