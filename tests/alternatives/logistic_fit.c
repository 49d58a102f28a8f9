/* Coordinate descent, with no use of the given Newton step. */
#include "metrics.h"

#include <math.h>

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double m[n];
    for (size_t i = 0; i < n; i++) {
        m[i] = 0;
    }
    for (size_t j = 0; j < d; j++) {
        w[j] = 0;
    }
    *bias = 0;
    double steepest = 1;
    while (steepest > 1e-4) {
        steepest = 0;
        for (size_t j = 0; j <= d; j++) {
            double *value = j < d ? &w[j] : bias;
            double slope = *value;
            double curvature = 1;
            for (size_t i = 0; i < n; i++) {
                double input = j < d ? x[i * d + j] : 1;
                double p = 1 / (1 + exp(-m[i]));
                slope += (p - truth[i]) * input;
                curvature += p * (1 - p) * input * input;
            }
            for (size_t i = 0; i < n; i++) {
                m[i] -= slope / curvature * (j < d ? x[i * d + j] : 1);
            }
            *value -= slope / curvature;
            steepest = fmax(steepest, fabs(slope));
        }
    }
}
