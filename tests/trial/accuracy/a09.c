#include "metrics.h"

double accuracy(const int *truth, const int *predicted, size_t n)
{
	size_t score;
	if (n == 0) {
		return 0;
	}
	for (size_t x = 0; x < n; x++) {
		if (truth[x] == predicted[x]) {
			score += 1;
		}
	}
	return (double)(score / n);
}
