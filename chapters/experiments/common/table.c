/* Lays out tab-separated text as a Markdown table, padded by display width. */
#include "table.h"
#include "text/text_width.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_COLUMNS = 16,
    NARROWEST_COLUMN = 3 /* Markdown's rule under the heading needs three */
};

struct column {
    size_t width;
    bool holds_words;
};

void table_add(struct table *table, const char *format, ...)
{
    if (table->stream == NULL) {
        table->stream = allocated(open_memstream(&table->text, &table->size));
    }
    va_list values;
    va_start(values, format);
    vfprintf(table->stream, format, values);
    va_end(values);
}

void table_add_counts(struct table *table, struct confusion c)
{
    table_add(table, "\t%zu\t%zu\t%zu\t%zu", c.tp, c.fp, c.fn, c.tn);
}

/* Returns the number of columns. */
static size_t measure(const char *text, struct column *columns)
{
    size_t count = 0;
    size_t j = 0;
    for (const char *cell = text; *cell != '\0';) {
        size_t size = strcspn(cell, "\t\n");
        if (j == MAX_COLUMNS || cell[size] == '\0') {
            fail(SAY("A table's row is too long or lacks its newline.",
                     "แถวของตารางยาวเกินไป หรือไม่ได้จบด้วยการขึ้นบรรทัดใหม่"));
        }
        size_t width = text_width(cell, size);
        if (width > columns[j].width) {
            columns[j].width = width;
        }
        bool in_heading = count == 0;
        if (!in_heading && strspn(cell, "+-.0123456789") < size) {
            columns[j].holds_words = true;
        }
        j++;
        if (cell[size] == '\n') {
            count = in_heading ? j : count;
            j = 0;
        }
        cell += size + 1;
    }
    return count;
}

/* Returns where the next row starts. */
static const char *print_row(const char *cell, const struct column *column)
{
    do {
        size_t size = strcspn(cell, "\t\n");
        int gap = (int)(column->width - text_width(cell, size));
        int before = column->holds_words ? 0 : gap;
        printf("| %*s%.*s%*s ", before, "", (int)size, cell, gap - before, "");
        cell += size;
        column++;
    } while (*cell++ == '\t');
    puts("|");
    return cell;
}

static void print_rule(const struct column *columns, size_t count)
{
    for (size_t j = 0; j < count; j++) {
        fputs("| ", stdout);
        for (size_t k = 1; k < columns[j].width; k++) {
            putchar('-');
        }
        fputs(columns[j].holds_words ? "- " : ": ", stdout);
    }
    puts("|");
}

void table_print(struct table *table)
{
    fclose(table->stream);
    struct column columns[MAX_COLUMNS];
    for (size_t j = 0; j < MAX_COLUMNS; j++) {
        columns[j] = (struct column){.width = NARROWEST_COLUMN};
    }
    size_t count = measure(table->text, columns);

    const char *row = print_row(table->text, columns);
    print_rule(columns, count);
    while (*row != '\0') {
        row = print_row(row, columns);
    }
    free(table->text);
    *table = (struct table){0};
}
