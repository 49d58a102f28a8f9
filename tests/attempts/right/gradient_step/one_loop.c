// right: One loop picks by pointer whether to move a weight or the bias.
#include "metrics.h"

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    for (size_t j = 0; j <= d; j++)
        *(j < d ? w + j : bias) += -rate * *gradient++;
}
