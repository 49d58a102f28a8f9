#include "metrics.h"

#include <stdlib.h>

struct confusion counts_at_bias(const double *w, double bias, const double *x,
								const int *truth, size_t n, size_t d)
{
	struct confusion c = {0};
	for (size_t i = 0; i < n; i++) {
		double s = decision_score(w, 0, x + i * d, d);
		int ill = s > bias;
		if (ill && truth[i])
			c.tp++;
		else if (ill)
			c.fp++;
		else if (truth[i])
			c.fn++;
		else
			c.tn++;
	}
	return c;
}
