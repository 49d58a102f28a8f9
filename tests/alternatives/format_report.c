/* Formats the whole line, with F1 as 2PR / (P + R), and then cuts it. */
#include "metrics.h"

#include <stdio.h>
#include <string.h>

int format_report(char *out, size_t size, struct confusion c)
{
    double p = precision(c);
    double r = recall(c);
    char line[200];
    size_t length =
        (size_t)sprintf(line, REPORT_FORMAT, accuracy_from_counts(c), p, r,
                        harmonic_mean(p, r));
    if (size > 0) {
        size_t kept = length < size ? length : size - 1;
        memcpy(out, line, kept);
        out[kept] = 0;
    }
    return (int)length;
}
