#include "metrics.h"

double recall(struct confusion c) {
	if ((c.tp + c.fn) == 0) {
		return 0;
	}
	return ((double)c.tp / (c.tp + c.fn);
}
