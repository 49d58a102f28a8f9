#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
	double match = 0.0;
	if (n == 0) {
		return 0.0;
	}
	for (i = 0; i < n; i++) {
		if (truth[i] == predicted[i]) {
			match++;
		}
	}
	return match / n;
}
