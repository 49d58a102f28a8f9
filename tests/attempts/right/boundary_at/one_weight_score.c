// right: It reuses decision_score with d = 1 and may return negative zero.
#include "metrics.h"
#include <assert.h>

double boundary_at(const double *w, double bias, double a)
{
    assert(w[1] != 0);
    return decision_score(w, bias, (double[]){a}, 1) / -w[1];
}
