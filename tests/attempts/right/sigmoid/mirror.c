// right: It calls itself on the mirror image, in long double.
#include "metrics.h"
#include <math.h>

double sigmoid(double z)
{
    if (z > 0) return 1 - sigmoid(-z);
    long double e = expl(z);
    return (double)(e / (e + 1));
}
