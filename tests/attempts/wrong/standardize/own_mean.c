// wrong: It takes the mean and deviation from x instead of train, and also divides by zero for a constant column.
// told: scaled_by_itself
#include "metrics.h"
#include <math.h>

void standardize(double *x, size_t n, size_t d, const double *train,
                 size_t n_train)
{
    for (int col = 0; col < d; col++)
    {
        double sum = 0, sq = 0;
        for (int r = 0; r < n; r++)
            sum += x[r*d + col];
        double avg = sum / n;
        for (int r = 0; r < n; r++)
            sq += (x[r*d + col] - avg) * (x[r*d + col] - avg);
        for (int r = 0; r < n; r++)
            x[r*d + col] = (x[r*d + col] - avg) / sqrt(sq / n);
    }
}
