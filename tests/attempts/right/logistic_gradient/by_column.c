// right: It goes column by column, with signed labels and the bias as a column of ones.
#include "metrics.h"

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    for (size_t j = 0; j <= d; j++) {
        double g = 0;
        for (size_t i = 0; i < n; i++) {
            int y = 2 * truth[i] - 1;
            g -= y * sigmoid(-y * decision_score(w, bias, x + i * d, d)) * (j == d ? 1 : x[i * d + j]);
        }
        gradient[j] = g + (j == d ? bias : w[j]);
    }
}
