#include "metrics.h"

double decision_score(const double *w, double bias, const double *row, size_t d) {
    double s = 0;
    for (size_t j = 0; j < d; j++) {
        s += w[j] * row[j] + bias;
    }
    return s;
}
