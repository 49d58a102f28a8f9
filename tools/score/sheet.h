/* A CSV file of true and predicted labels, and where in it they are. */
#ifndef SHEET_H
#define SHEET_H

#include "clean_text.h"
#include "common/input.h"
#include "text/csv_reader.h"

/* The two sides that are compared. */
enum side {
    TRUE_SIDE,
    PREDICTED_SIDE,
    SIDES
};

struct sheet {
    const char *name; /* safe to print */
    struct input input;
    const char *wanted[SIDES]; /* a column's heading or number, or NULL */
    bool no_header;            /* the user says that the first row is data */
};

struct layout {
    size_t column[SIDES]; /* from 0 */
    size_t line;          /* of the header, or else of the first row of data */
    bool has_header;
    size_t fewest_cells, most_cells; /* that a row may have */
};

/* Calls handle_row for each row that holds anything. Fails on broken CSV. */
void sheet_read(const struct sheet *sheet, csv_row_handler *handle_row,
                void *context);

/* Like fail, with the file's name and the line in front. */
_Noreturn void sheet_fail(const struct sheet *sheet, size_t line,
                          const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* How many cells there are up to the last that holds anything. */
size_t used_width(const struct csv_row *row);

/* Cell j of the row, cleaned; empty if the row is shorter. Returns false if
 * it is too long. */
bool clean_cell(struct clean_text *out, const struct csv_row *row, size_t j);

/* Finds the two columns, or fails and says how to name them. */
struct layout find_layout(const struct sheet *sheet);

#endif
