// wrong: It leaves out the factor 2, and also gives NaN when both are 0.
// told: missing_two
#include "metrics.h"

double harmonic_mean(double a, double b) {
	return (a*b)/(a+b);
}
