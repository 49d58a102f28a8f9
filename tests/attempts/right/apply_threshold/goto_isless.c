// right: It loops with goto and negates isless.
#include "metrics.h"
#include <math.h>

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    size_t i = 0;
again:
    if (i == n) return;
    i[predicted] = !isless(score[i], threshold);
    i++;
    goto again;
}
