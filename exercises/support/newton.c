/* Newton's step: the gradient, corrected for how sharply the loss curves. */
#include "newton.h"

#include <math.h>
#include <string.h>

static double dot(const double *a, const double *b, size_t count)
{
    double sum = 0.0;
    for (size_t k = 0; k < count; k++) {
        sum += a[k] * b[k];
    }
    return sum;
}

/* The second derivatives of the loss. The matrix is symmetric, so only its
 * lower triangle is filled. */
static void find_curvature(size_t size, double curvature[size][size],
                           const double *w, double bias, const double *x,
                           size_t n)
{
    size_t d = size - 1;
    memset(curvature, 0, size * sizeof *curvature);
    for (size_t j = 0; j < size; j++) {
        curvature[j][j] = 1.0; /* from the penalty */
    }

    double row[size];
    row[d] = 1.0; /* the bias is the weight of a column of ones */
    for (size_t i = 0; i < n; i++) {
        memcpy(row, &x[i * d], d * sizeof *row);
        double slope = 1.0 / (2.0 + 2.0 * cosh(dot(w, row, d) + bias));
        for (size_t j = 0; j < size; j++) {
            for (size_t k = 0; k <= j; k++) {
                curvature[j][k] += slope * row[j] * row[k];
            }
        }
    }
}

/* Replaces v by the solution of matrix * solution = v (Cholesky's method). */
static void solve(size_t size, double matrix[size][size], double *v)
{
    for (size_t j = 0; j < size; j++) {
        for (size_t k = 0; k <= j; k++) {
            double rest = matrix[j][k] - dot(matrix[j], matrix[k], k);
            matrix[j][k] = k == j ? sqrt(rest) : rest / matrix[k][k];
        }
        v[j] = (v[j] - dot(matrix[j], v, j)) / matrix[j][j];
    }
    for (size_t j = size; j-- > 0;) {
        for (size_t k = j + 1; k < size; k++) {
            v[j] -= matrix[k][j] * v[k];
        }
        v[j] /= matrix[j][j];
    }
}

double newton_step(double *w, double *bias, const double *gradient,
                   const double *x, size_t n, size_t d)
{
    size_t size = d + 1;
    double curvature[size][size];
    double step[size];
    find_curvature(size, curvature, w, *bias, x, n);
    memcpy(step, gradient, sizeof step);
    solve(size, curvature, step);

    *bias -= step[d];
    double largest = fabs(step[d]);
    for (size_t j = 0; j < d; j++) {
        w[j] -= step[j];
        largest = fmax(largest, fabs(step[j]));
    }
    return largest;
}
