/* Stands in for the reader of CSV, whose library a browser lacks. It reads only
 * the workbook's own data: commas, line feeds and no quotes. */
#include "text/csv_reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CELLS = 64
};

/* Cuts the line at its commas. */
static size_t split(char *line, struct csv_cell *cells)
{
    size_t count = 0;
    for (bool has_more = *line != '\0'; has_more && count < MAX_CELLS;) {
        size_t size = strcspn(line, ",");
        has_more = line[size] == ',';
        line[size] = '\0';
        cells[count++] = (struct csv_cell){line, size};
        line += size + 1;
    }
    return count;
}

struct csv_result csv_read(const char *bytes, size_t size,
                           csv_row_handler *handle_row, void *context)
{
    struct csv_result result = {.status = CSV_READ_DONE, .separator = ','};
    char *text = strndup(bytes, size);
    for (size_t start = 0; start < size && result.status == CSV_READ_DONE;) {
        char *line = text + start;
        size_t length = strcspn(line, "\n");
        line[length] = '\0';
        start += length + 1;
        struct csv_cell cells[MAX_CELLS];
        struct csv_row row = {cells, split(line, cells), ++result.line};
        if (!handle_row(&row, context)) {
            result.status = CSV_READ_STOPPED;
        }
    }
    free(text);
    return result;
}
