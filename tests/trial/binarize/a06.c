#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
	size_t i = 0;
	while (i < n) {
		if (labels[i] == positive) {
			out[i] = 1;
		} else {
			out[i] == 0;
		}
		i++;
	}
}
