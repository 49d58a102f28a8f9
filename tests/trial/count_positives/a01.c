#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
	size_t count;
	for (size_t i = 0; i < n; i++)
	{
		if (labels[i] == 1)
		{
			count++;
		}
	}
	return count;
}
