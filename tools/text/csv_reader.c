/* Finds a CSV file's separator, and gathers libcsv's cells into rows. */
#include "csv_reader.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAMPLE_ROWS = 100
};

struct reader {
    csv_row_handler *handle_row;
    void *context;
    struct csv_result result;
    bool in_row;
    struct csv_cell *cells;
    size_t count, capacity;
    char *text; /* the bytes of this row's cells */
    size_t used;
};

/* The length of the first line, with its ending. */
static size_t line_size(const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] == '\r' && i + 1 < size && bytes[i + 1] == '\n') {
            return i + 2;
        }
        if (bytes[i] == '\r' || bytes[i] == '\n') {
            return i + 1;
        }
    }
    return size;
}

static void end_cell(void *bytes, size_t size, void *context)
{
    struct reader *reader = context;
    if (reader->count == reader->capacity) {
        size_t capacity = 2 * reader->capacity + 16;
        void *cells = realloc(reader->cells, capacity * sizeof *reader->cells);
        if (cells == NULL) {
            reader->result.status = CSV_READ_NO_MEMORY;
            return;
        }
        reader->cells = cells;
        reader->capacity = capacity;
    }
    char *copy = &reader->text[reader->used];
    if (size > 0) {
        memcpy(copy, bytes, size);
    }
    copy[size] = '\0';
    reader->used += size + 1;
    reader->cells[reader->count++] = (struct csv_cell){copy, size};
}

static void end_row(int ending, void *context)
{
    (void)ending;
    struct reader *reader = context;
    /* libcsv reports both halves of a CRLF; in_row is false at the second. */
    if (reader->in_row && reader->result.status == CSV_READ_DONE) {
        struct csv_row row = {reader->cells, reader->count,
                              reader->result.line};
        if (!reader->handle_row(&row, reader->context)) {
            reader->result.status = CSV_READ_STOPPED;
        }
    }
    reader->in_row = false;
    reader->count = 0;
    reader->used = 0;
}

static int never_a_space(unsigned char c)
{
    (void)c;
    return 0;
}

/* libcsv counts no lines, so it is fed one at a time. */
static void feed(struct reader *reader, struct csv_parser *parser,
                 const char *bytes, size_t size)
{
    struct csv_result *result = &reader->result;
    for (size_t line = result->line; size > 0; line++) {
        if (!reader->in_row) {
            reader->in_row = true;
            result->line = line;
        }
        size_t length = line_size(bytes, size);
        if (csv_parse(parser, bytes, length, end_cell, end_row, reader) <
            length) {
            result->status = csv_error(parser) == CSV_EPARSE
                                 ? CSV_READ_BAD_QUOTE
                                 : CSV_READ_NO_MEMORY;
        }
        if (result->status != CSV_READ_DONE) {
            return;
        }
        bytes += length;
        size -= length;
    }
    if (csv_fini(parser, end_cell, end_row, reader) != 0) {
        result->status = CSV_READ_BAD_QUOTE;
    }
}

/* start gives the separator, and the offset and line at which to begin. */
static struct csv_result read_rows(const char *bytes, size_t size,
                                   struct csv_result start,
                                   csv_row_handler *handle_row, void *context)
{
    struct reader reader = {
        .handle_row = handle_row, .context = context, .result = start};
    /* No row is longer than the file. */
    reader.text = malloc(size + 1);
    if (reader.text == NULL) {
        start.status = CSV_READ_NO_MEMORY;
        return start;
    }
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)start.separator);
    csv_set_space_func(&parser, never_a_space);
    csv_set_blk_size(&parser, size + 1);
    feed(&reader, &parser, bytes + start.preamble, size - start.preamble);
    csv_free(&parser);
    free(reader.cells);
    free(reader.text);
    return reader.result;
}

struct sample_widths {
    size_t cells[SAMPLE_ROWS];
    size_t rows;
};

static bool note_width(const struct csv_row *row, void *context)
{
    struct sample_widths *sample = context;
    if (row->count > 0) {
        sample->cells[sample->rows++] = row->count;
    }
    return sample->rows < SAMPLE_ROWS;
}

/* The most rows that are split into one and the same number of cells. */
static size_t evenness(const struct sample_widths *sample)
{
    size_t most = 0;
    for (size_t i = 0; i < sample->rows; i++) {
        size_t alike = 0;
        for (size_t k = 0; k < sample->rows; k++) {
            alike += sample->cells[k] == sample->cells[i];
        }
        if (sample->cells[i] > 1 && alike > most) {
            most = alike;
        }
    }
    return most;
}

static char find_separator(const char *bytes, size_t size,
                           struct csv_result start)
{
    char best = ',';
    size_t most = 0;
    /* The comma loses a tie, since it also occurs in names and decimals. */
    for (const char *candidate = "\t;,"; *candidate != '\0'; candidate++) {
        struct sample_widths sample = {0};
        start.separator = *candidate;
        read_rows(bytes, size, start, note_width, &sample);
        size_t even = evenness(&sample);
        if (even > most) {
            most = even;
            best = *candidate;
        }
    }
    return best;
}

static bool starts_with(const char *bytes, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

struct csv_result csv_read(const char *bytes, size_t size,
                           csv_row_handler *handle_row, void *context)
{
    static const char bom[] = "\xEF\xBB\xBF";
    static const char declaration[] = "sep=";
    struct csv_result start = {.status = CSV_READ_DONE, .line = 1};
    start.preamble = starts_with(bytes, size, bom) ? strlen(bom) : 0;

    const char *first = bytes + start.preamble;
    size_t length = line_size(first, size - start.preamble);
    size_t place = strlen(declaration);
    if (length > place && starts_with(first, length, declaration) &&
        first[place] != '\r' && first[place] != '\n') {
        start.separator = first[place];
        start.preamble += length;
        start.line++;
    } else {
        start.separator = find_separator(bytes, size, start);
    }
    return read_rows(bytes, size, start, handle_row, context);
}
