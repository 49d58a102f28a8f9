// right: It scores the point with a alone and undoes that score.
#include "metrics.h"

double boundary_at(const double *w, double bias, double a)
{
    return decision_score(w, bias, &a, 1) / -w[1];
}
