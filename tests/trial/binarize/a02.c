#include "metrics.h"

void binarize(const int *labels, size_t n, int positive, int *out)
{
	for (size_t i = 0; i < n; i++)
	{
		if (labels[i] == 1)
			out[i] = 1;
		else
			out[i] = 0;
	}
}
