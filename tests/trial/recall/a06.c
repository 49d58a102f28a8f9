#include "metrics.h"

double recall(struct confusion c)
{
	double caught = c.tp;
	double others = c.fn;
	if (others == 0)
		return 0;
	return caught / others;
}
