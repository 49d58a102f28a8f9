#include "metrics.h"

#include <math.h>

double sigmoid(double z)
{
	double ez = exp(z);
	double prob = ez / (1 + ez);
	return prob;
}
