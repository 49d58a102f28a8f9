/* Prints what format_report wrote, with English labels for English readers. */
#include "report.h"
#include "experiment.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *thai, *english;
} labels[] = {
    {"แม่น", "accuracy"},
    {"เที่ยง", "precision"},
    {"ระลึก", "recall"},
};

void print_report(struct confusion c)
{
    char line[256] = "";
    format_report(line, sizeof line - 1, c);

    const char *rest = line;
    for (size_t k = 0; k < LENGTH(labels); k++) {
        const char *label = strstr(rest, labels[k].thai);
        if (label != NULL) {
            printf("%.*s%s", (int)(label - rest), rest,
                   SAY(labels[k].english, labels[k].thai));
            rest = label + strlen(labels[k].thai);
        }
    }
    puts(rest);
}
