#include "metrics.h"

#include <stdio.h>

size_t count_positives(const int *labels, size_t n)
{
	int cnt = 0;
	for (size_t i = 1; i < n; i++) {
		if (labels[i] == 1) {
			cnt++;
		}
	}
	printf("%d\n", cnt);
	return 0;
}
