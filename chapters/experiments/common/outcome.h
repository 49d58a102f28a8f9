/* How each of the four outcomes is named and drawn. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "plot/svg.h"

struct outcome_style {
    const char *initials; /* "TP" */
    const char *key;      /* "tp" */
    const char *name;     /* in the reader's language */
    bool is_error;
    struct pen pen; /* for a box around it */
};

/* The style of outcome_of(truth, predicted). */
struct outcome_style style_of(int truth, int predicted);

#endif
