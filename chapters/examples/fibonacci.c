/* ขอยืมอาร์เรย์ด้วย malloc แล้วคืนด้วย free
 * Borrows an array with malloc and gives it back with free. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static double fibonacci(size_t n)
{
    if (n == 0) {
        return 0.0;
    }
    double *terms = malloc(n * sizeof *terms);
    if (terms == NULL) {
        return NAN;
    }
    for (size_t i = 0; i < n; i++) {
        terms[i] = i < 2 ? 1.0 : terms[i - 1] + terms[i - 2];
    }
    double last = terms[n - 1];
    free(terms);
    return last;
}

int main(void)
{
    printf("%.0f\n", fibonacci(10));
    return 0;
}
