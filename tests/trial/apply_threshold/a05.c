#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
					 int *predicted)
{
	for (int i = 0; i < (int)n - 1; i++) {
		int yes = score[i] >= threshold;
		*predicted = yes;
	}
}
