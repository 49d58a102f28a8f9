// wrong: It indexes from 1 to n, missing the first label and reading past the last.
// told: read_past_end
#include "metrics.h"

size_t count_positives(const int *labels, size_t n)
{
	size_t i, c = 0;
	for(i=1;i<=n;i++)
		c += labels[i];
	return c;
}
