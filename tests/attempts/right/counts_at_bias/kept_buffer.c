// right: It keeps a growing static buffer between calls and frees it with atexit.
#include "metrics.h"
#include <stdlib.h>

static int *buffer;
static size_t room;
static void tidy(void) { free(buffer); }

struct confusion counts_at_bias(const double *w, double bias, const double *x,
                                const int *truth, size_t n, size_t d)
{
    if (n + 1 > room) {
        if (!room) atexit(tidy);
        room = n + 1;
        buffer = realloc(buffer, room * sizeof *buffer);
        if (!buffer) abort();
    }
    predict(w, bias, x, n, d, buffer);
    return count_outcomes(truth, buffer, n);
}
