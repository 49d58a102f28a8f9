// right: It fills with ones and clears the low scores in a second pass.
#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (int *p = predicted; p < predicted + n; p++)
        *p = 1;
    for (size_t i = n; i-- > 0;)
        if (threshold > *(score + i))
            *(predicted + i) = 0;
}
