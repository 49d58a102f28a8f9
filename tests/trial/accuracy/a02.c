#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
	double right = 0;
	for (size_t i = 0; i < n; i++) {
		if (predicted[i] == truth[i])
			right += 1;
	}
	return right / n;
}
