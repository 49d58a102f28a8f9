/* Walks the rows of a user's CSV file, and reports faults by their line. */
#include "sheet.h"
#include "common/experiment.h"

#include <stdarg.h>

struct filter {
    csv_row_handler *handle_row;
    void *context;
};

void sheet_fail(const struct sheet *sheet, size_t line, const char *format, ...)
{
    fprintf(stderr, SAY("%s, line %zu: ", "%s บรรทัดที่ %zu: "), sheet->name,
            line);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fail("%s", "");
}

size_t used_width(const struct csv_row *row)
{
    size_t width = row->count;
    while (width > 0 &&
           is_blank(row->cells[width - 1].bytes, row->cells[width - 1].size)) {
        width--;
    }
    return width;
}

bool clean_cell(struct clean_text *out, const struct csv_row *row, size_t j)
{
    if (j >= row->count) {
        return clean_text(out, "", 0);
    }
    return clean_text(out, row->cells[j].bytes, row->cells[j].size);
}

static bool pass_unless_empty(const struct csv_row *row, void *context)
{
    struct filter *filter = context;
    return used_width(row) == 0 || filter->handle_row(row, filter->context);
}

void sheet_read(const struct sheet *sheet, csv_row_handler *handle_row,
                void *context)
{
    struct filter filter = {handle_row, context};
    struct csv_result result = csv_read(sheet->input.bytes, sheet->input.size,
                                        pass_unless_empty, &filter);
    if (result.status == CSV_READ_NO_MEMORY) {
        allocated(NULL);
    }
    if (result.status == CSV_READ_BAD_QUOTE) {
        sheet_fail(sheet, result.line,
                   SAY("a quote (\") is misplaced or never closed. Quotes go "
                       "round a whole cell with no space outside them, and one "
                       "inside a cell is doubled (\"\").",
                       "อัญประกาศ (\") อยู่ผิดที่หรือไม่ได้ปิด "
                       "อัญประกาศต้องครอบทั้งช่องโดยไม่มีช่องว่างข้างนอก "
                       "ถ้าอยู่ข้างในช่องให้เขียนสองตัว (\"\")"));
    }
}
