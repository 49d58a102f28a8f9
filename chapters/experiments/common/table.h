/* Markdown tables that also line up in a terminal. */
#ifndef TABLE_H
#define TABLE_H

#include "metrics.h"
#include "terms.h"

#include <stdio.h>

/* Start from {0}. */
struct table {
    FILE *stream;
    char *text;
    size_t size;
};

/* Adds text as printf would. A tab starts the next cell, and a newline ends
 * the row. The first row is the heading. */
void table_add(struct table *table, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Prints the table, with columns of numbers set to the right, and frees it. */
void table_print(struct table *table);

/* Four more cells: TP, FP, FN and TN. */
#define COUNT_HEADINGS "\tTP\tFP\tFN\tTN"
void table_add_counts(struct table *table, struct confusion c);

/* The rest of a row: the four counts, then accuracy, precision, recall, F1. */
void table_end_with_result_headings(struct table *table);
void table_end_with_results(struct table *table, struct confusion c);

#endif
