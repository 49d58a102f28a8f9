#include "metrics.h"

#include <math.h>

double sigmoid(double z)
{
    double odds = exp(z);
    double prob = odds / (1 + odds);
    return prob;
}
