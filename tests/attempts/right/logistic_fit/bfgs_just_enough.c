// right: It uses BFGS and stops as soon as the gradient proves that the loss is close enough.
#include "metrics.h"
#include <math.h>

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    size_t m = d + 1;
    double v[m], g[m], t[m], g2[m], p[m], y[m], hy[m], h[m][m];
    for (size_t a = 0; a < m; a++) {
        v[a] = 0;
        for (size_t b = 0; b < m; b++) h[a][b] = a == b;
    }
    logistic_gradient(v, 0, x, truth, n, d, g);
    // the gap is at most half the squared gradient
    for (int it = 0; it < 2000 && decision_score(g, 0, g, m) > 1e-6; it++) {
        double now = logistic_loss(v, v[d], x, truth, n, d), s = 1;
        for (size_t a = 0; a < m; a++) p[a] = -decision_score(h[a], 0, g, m);
        double slope = decision_score(g, 0, p, m);
        for (;; s /= 2) {
            for (size_t a = 0; a < m; a++) t[a] = v[a] + s * p[a];
            if (s < 1e-30 || logistic_loss(t, t[d], x, truth, n, d) <= now + 1e-4 * s * slope) break;
        }
        logistic_gradient(t, t[d], x, truth, n, d, g2);
        for (size_t a = 0; a < m; a++) { p[a] = t[a] - v[a]; y[a] = g2[a] - g[a]; v[a] = t[a]; g[a] = g2[a]; }
        double py = decision_score(p, 0, y, m);
        if (py <= 0) break;
        for (size_t a = 0; a < m; a++) hy[a] = decision_score(h[a], 0, y, m);
        double k = 1 + decision_score(y, 0, hy, m) / py;
        for (size_t a = 0; a < m; a++)
            for (size_t b = 0; b < m; b++)
                h[a][b] += (k * p[a] * p[b] - hy[a] * p[b] - p[a] * hy[b]) / py;
    }
    for (size_t j = 0; j < d; j++) w[j] = v[j];
    *bias = v[d];
}
