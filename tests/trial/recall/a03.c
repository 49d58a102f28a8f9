#include "metrics.h"

double recall(struct confusion c)
{
	size_t sick = c.fn + c.tp;
	double r = 0.0;
	if (sick > 0)
	{
		r = (double)c.fn / sick;
	}
	return r;
}
