#include "metrics.h"

#include <math.h>

double threshold_for_recall(const int *truth, const double *score, size_t n,
							double target)
{
	int guess[n];
	int have = 0;
	double t = 0;
	for (size_t i = 0; i < n; i++)
	{
		apply_threshold(score, n, score[i], guess);
		struct confusion c = count_outcomes(truth, guess, n);
		if (recall(c) == target)
		{
			if (!have || score[i] > t)
			{
				t = score[i];
				have = 1;
			}
		}
	}
	return t;
}
