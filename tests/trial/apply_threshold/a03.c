#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    size_t i;
    for (i = 0; i < n; i++)
    {
        if (score[i] => threshold)
            predicted[i] = 1;
        else
            predicted[i] = 0;
    }
}
