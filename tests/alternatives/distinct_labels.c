/* Inserts each new label in its place. */
#include "metrics.h"

#include <string.h>

size_t distinct_labels(const int *truth, const int *predicted, size_t n,
                       int *out)
{
    size_t count = 0;
    for (size_t i = 0; i < 2 * n; i++) {
        int label = i % 2 ? truth[i / 2] : predicted[i / 2];
        size_t place = 0;
        while (place < count && out[place] < label) {
            place++;
        }
        if (place == count || out[place] != label) {
            memmove(out + place + 1, out + place,
                    (count++ - place) * sizeof *out);
            out[place] = label;
        }
    }
    return count;
}
