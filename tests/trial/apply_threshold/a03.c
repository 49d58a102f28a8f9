#include "metrics.h"

void apply_threshold(const double *score, size_t n, double threshold,
                     int *predicted)
{
    for (size_t i = 0; i < n; i++)
    {
        int s = score[i];
        if (s < threshold)
            predicted[i] = 0;
        else
            predicted[i] = 1;
    }
}
