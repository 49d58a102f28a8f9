/* Finds which columns of a sheet hold the truth and the predictions. */
#include "common/experiment.h"
#include "sheet.h"

#include <regex.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEARCHED_ROWS = 50
};

#define NO_COLUMN SIZE_MAX

/* Matched against a heading's letters. The words may repeat, as they do in
 * "ค่าจริง (truth)". */
#define BEFORE "(y|ground|label|class|ค่า|ผล|ผลการ|กลุ่ม|คลาส|ป้ายกำกับ|คำตอบ)?"
#define AFTER "(label|class|value)?s?"
static const char *const known_headings[SIDES] = {
    [TRUE_SIDE] =
        "^(y|class|" BEFORE "(truth|true|actual|real|observed|"
        "expected|gold|target|reference|label|(ที่)?จริง|เฉลย|ป้ายกำกับ)" AFTER
        ")+$",
    [PREDICTED_SIDE] = "^(yhat|" BEFORE "(pred|predict|predicted|prediction|"
                       "(ที่)?(ทาย|ทำนาย|พยากรณ์)(ได้)?)" AFTER ")+$",
};

static const char *const option_names[SIDES] = {"--truth", "--predicted"};

struct search {
    const struct sheet *sheet;
    regex_t known[SIDES];
    size_t numbered[SIDES]; /* the column, if the user gave its number */
    size_t rows;
    struct layout header;
    struct layout first; /* the first row with two cells or more */
    size_t first_filled; /* how many cells it has */
    struct layout widest;
};

static size_t column_numbered(const char *wanted)
{
    if (wanted == NULL || wanted[strspn(wanted, "0123456789")] != '\0') {
        return NO_COLUMN;
    }
    size_t number = strtoul(wanted, NULL, 10);
    return number == 0 ? NO_COLUMN : number - 1;
}

static bool heads(const struct search *search, enum side side,
                  const struct csv_row *row, size_t j)
{
    struct clean_text cell;
    clean_cell(&cell, row, j);
    struct clean_text letters = letters_of(&cell);
    if (search->sheet->wanted[side] == NULL) {
        return regexec(&search->known[side], letters.bytes, 0, NULL, 0) == 0;
    }
    struct clean_text wanted = cleaned(search->sheet->wanted[side]);
    if (letters.bytes[0] == '\0') {
        return strcmp(cell.bytes, wanted.bytes) == 0;
    }
    return strcmp(letters.bytes, letters_of(&wanted).bytes) == 0;
}

/* The first column from start on that fits the side and is not taken. */
static size_t find_column(const struct search *search, enum side side,
                          const struct csv_row *row, size_t start, size_t taken)
{
    size_t number = search->numbered[side];
    for (size_t j = start; j < row->count; j++) {
        if (j != taken &&
            (number == NO_COLUMN ? heads(search, side, row, j) : j == number)) {
            return j;
        }
    }
    return NO_COLUMN;
}

static struct layout layout_of(const struct csv_row *row)
{
    return (struct layout){.line = row->line,
                           .fewest_cells = used_width(row),
                           .most_cells = row->count};
}

static bool try_as_header(struct search *search, const struct csv_row *row)
{
    /* The side that the user named chooses first. */
    enum side one =
        search->sheet->wanted[TRUE_SIDE] ? TRUE_SIDE : PREDICTED_SIDE;
    enum side other = one == TRUE_SIDE ? PREDICTED_SIDE : TRUE_SIDE;
    struct layout layout = layout_of(row);
    size_t *column = layout.column;
    column[one] = find_column(search, one, row, 0, NO_COLUMN);
    column[other] = find_column(search, other, row, 0, column[one]);
    if (column[one] == NO_COLUMN || column[other] == NO_COLUMN) {
        return false;
    }
    for (enum side side = TRUE_SIDE; side < SIDES; side++) {
        size_t rival = find_column(search, side, row, column[side] + 1,
                                   column[side == one ? other : one]);
        if (rival != NO_COLUMN) {
            sheet_fail(search->sheet, row->line,
                       SAY("columns %zu and %zu have headings that mean the "
                           "same. Choose one with %s NUMBER.",
                           "หัวคอลัมน์ที่ %zu กับ %zu มีความหมายเดียวกัน "
                           "ให้เลือกด้วย %s ตามด้วยเลขคอลัมน์"),
                       column[side] + 1, rival + 1, option_names[side]);
        }
    }
    layout.has_header = true;
    search->header = layout;
    return true;
}

static void try_as_first_data(struct search *search, const struct csv_row *row)
{
    struct layout layout = layout_of(row);
    size_t filled = 0;
    for (size_t j = 0; j < row->count; j++) {
        if (!is_blank(row->cells[j].bytes, row->cells[j].size)) {
            layout.column[filled++ == 0 ? TRUE_SIDE : PREDICTED_SIDE] = j;
        }
    }
    if (filled >= SIDES) {
        search->first = layout;
        search->first_filled = filled;
    }
}

static bool both_numbered(const struct search *search)
{
    return search->numbered[TRUE_SIDE] != NO_COLUMN &&
           search->numbered[PREDICTED_SIDE] != NO_COLUMN;
}

static bool inspect_row(const struct csv_row *row, void *context)
{
    struct search *search = context;
    search->rows++;
    if (search->first.line == 0) {
        try_as_first_data(search, row);
    }
    if (used_width(row) > search->widest.fewest_cells) {
        search->widest = layout_of(row);
    }
    bool by_heading = !search->sheet->no_header && !both_numbered(search);
    return !(by_heading && try_as_header(search, row)) &&
           search->rows < SEARCHED_ROWS;
}

static struct layout layout_without_header(const struct search *search)
{
    const struct sheet *sheet = search->sheet;
    struct layout layout = search->first;
    if (search->rows == 0) {
        fail(SAY("%s: the file is empty.", "%s: ไฟล์ว่างเปล่า"), sheet->name);
    }
    if (layout.line == 0) {
        sheet_fail(sheet, search->widest.line,
                   SAY("only one column was found. Put the truth and the "
                       "prediction side by side, with a comma, a semicolon or "
                       "a tab between them.",
                       "พบเพียงคอลัมน์เดียว ให้วางค่าจริงกับค่าทายไว้ข้างกัน "
                       "คั่นด้วยจุลภาค อัฒภาค หรือแท็บ"));
    }
    if (both_numbered(search)) {
        memcpy(layout.column, search->numbered, sizeof layout.column);
        if (layout.column[TRUE_SIDE] == layout.column[PREDICTED_SIDE]) {
            fail(SAY("--truth and --predicted must be different columns.",
                     "--truth กับ --predicted ต้องเป็นคนละคอลัมน์"));
        }
    } else if (search->first_filled != SIDES || sheet->wanted[TRUE_SIDE] ||
               sheet->wanted[PREDICTED_SIDE]) {
        sheet_fail(sheet, search->widest.line,
                   SAY("cannot find both the truth and the predictions among "
                       "these %zu columns. Head them \"truth\" and "
                       "\"predicted\", or give each one's heading or number "
                       "with --truth COLUMN --predicted COLUMN.",
                       "หาคอลัมน์ค่าจริงและค่าทายจาก %zu คอลัมน์นี้ได้ไม่ครบ "
                       "ให้ตั้งหัวคอลัมน์ว่า \"ค่าจริง\" กับ \"ค่าทาย\" "
                       "หรือบอกชื่อหรือเลขของแต่ละคอลัมน์ด้วย "
                       "--truth COLUMN --predicted COLUMN"),
                   search->widest.fewest_cells);
    }
    return layout;
}

struct layout find_layout(const struct sheet *sheet)
{
    struct search search = {.sheet = sheet};
    for (enum side side = TRUE_SIDE; side < SIDES; side++) {
        search.numbered[side] = column_numbered(sheet->wanted[side]);
        if (regcomp(&search.known[side], known_headings[side],
                    REG_EXTENDED | REG_NOSUB) != 0) {
            allocated(NULL);
        }
    }
    sheet_read(sheet, inspect_row, &search);
    regfree(&search.known[TRUE_SIDE]);
    regfree(&search.known[PREDICTED_SIDE]);
    return search.header.has_header ? search.header
                                    : layout_without_header(&search);
}
