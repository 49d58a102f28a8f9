/* The columns of counts and scores. They stand apart from table.c so that the
 * tables of early chapters do not ask for f1_score. */
#include "table.h"

void table_end_with_result_headings(struct table *table)
{
    table_add(table, COUNT_HEADINGS "\t%s\t%s\t%s\tF1\n", ACCURACY, PRECISION,
              RECALL);
}

void table_end_with_results(struct table *table, struct confusion c)
{
    table_add_counts(table, c);
    table_add(table, "\t%.3f\t%.3f\t%.3f\t%.3f\n", accuracy_from_counts(c),
              precision(c), recall(c), f1_score(c));
}
