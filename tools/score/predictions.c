/* Reads a sheet's rows into two arrays of labels, and refuses what is doubtful. */
#include "predictions.h"
#include "common/experiment.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/ustring.h>

enum {
    MAX_NOTES = 5
};

struct loader {
    const struct sheet *sheet;
    struct layout layout;
    struct clean_text top[SIDES]; /* the two cells on the layout's line */
    struct predictions *predictions;
};

static const char *side_name(enum side side)
{
    return side == TRUE_SIDE ? SAY("truth", "ค่าจริง")
                             : SAY("prediction", "ค่าทาย");
}

static int compare_with_label(const void *text, const void *label)
{
    return strcmp(text, ((const struct label *)label)->text);
}

struct label *predictions_find(const struct predictions *predictions,
                               const char *text)
{
    return bsearch(text, predictions->labels, predictions->classes,
                   sizeof *predictions->labels, compare_with_label);
}

static struct label *add_label(const struct loader *loader, const char *text,
                               size_t line)
{
    struct predictions *predictions = loader->predictions;
    if (predictions->classes == MAX_CLASSES) {
        sheet_fail(loader->sheet, line,
                   SAY("\"%s\" goes over the limit of %d classes. Both columns "
                       "must hold labels, not scores or row numbers.",
                       "\"%s\" ทำให้จำนวนกลุ่มเกินขีดจำกัด %d กลุ่ม "
                       "ทั้งสองคอลัมน์ต้องเป็นป้ายกำกับ ไม่ใช่คะแนนหรือเลขลำดับ"),
                   text, MAX_CLASSES);
    }
    struct label *place = &predictions->labels[predictions->classes];
    for (; place > predictions->labels && strcmp(text, place[-1].text) < 0;
         place--) {
        place[0] = place[-1];
    }
    *place = (struct label){.text = allocated(strdup(text)),
                            .number = (int)predictions->classes++,
                            .first_line = line};
    return place;
}

static void add_row(const struct loader *loader,
                    const struct clean_text cells[SIDES], size_t line)
{
    struct predictions *predictions = loader->predictions;
    if (predictions->n == MAX_ROWS ||
        predictions->n * predictions->classes >= MAX_ROWS_TIMES_CLASSES) {
        sheet_fail(loader->sheet, line,
                   SAY("too many rows. The limit is %d, and rows times classes "
                       "may not pass %d. Score a part of the file.",
                       "มีแถวมากเกินไป รับได้ไม่เกิน %d แถว "
                       "และจำนวนแถวคูณจำนวนกลุ่มต้องไม่เกิน %d ให้แบ่งไฟล์มาบางส่วน"),
                   MAX_ROWS, MAX_ROWS_TIMES_CLASSES);
    }
    for (enum side side = TRUE_SIDE; side < SIDES; side++) {
        struct label *label = predictions_find(predictions, cells[side].bytes);
        if (label == NULL) {
            label = add_label(loader, cells[side].bytes, line);
        }
        label->uses[side]++;
        predictions->column[side][predictions->n] = label->number;
    }
    predictions->n++;
}

static void read_cells(const struct loader *loader, const struct csv_row *row,
                       struct clean_text cells[SIDES])
{
    const struct layout *layout = &loader->layout;
    if (row->count < layout->fewest_cells ||
        used_width(row) > layout->most_cells) {
        sheet_fail(loader->sheet, row->line,
                   SAY("the number of cells is %zu here, but %zu on line %zu. "
                       "Fill in or delete this row; a label with the separator "
                       "in it needs quotes.",
                       "แถวนี้มี %zu ช่อง แต่ต้องมี %zu ช่องเหมือนบรรทัดที่ %zu "
                       "ให้แก้หรือลบแถวนี้ ถ้าป้ายกำกับมีตัวคั่นอยู่ข้างใน "
                       "ต้องครอบด้วยอัญประกาศ"),
                   row->count, layout->most_cells, layout->line);
    }
    for (enum side side = TRUE_SIDE; side < SIDES; side++) {
        size_t j = layout->column[side];
        if (!clean_cell(&cells[side], row, j)) {
            sheet_fail(loader->sheet, row->line,
                       SAY("the %s in column %zu is over the limit of %d "
                           "bytes. Give the class a shorter name.",
                           "%sในคอลัมน์ที่ %zu ยาวเกินขีดจำกัด %d ไบต์ "
                           "ให้ตั้งชื่อกลุ่มให้สั้นลง"),
                       side_name(side), j + 1, MAX_TEXT_BYTES);
        }
        if (cells[side].bytes[0] == '\0' &&
            !(layout->has_header && row->line == layout->line)) {
            sheet_fail(loader->sheet, row->line,
                       SAY("the %s is missing from column %zu. Fill it in, or "
                           "delete the row.",
                           "ไม่มี%sในคอลัมน์ที่ %zu ให้เติมให้ครบ หรือลบแถวนี้ออก"),
                       side_name(side), j + 1);
        }
    }
}

/* As it does where two files were joined end to end. */
static bool repeats_header(const struct loader *loader,
                           const struct clean_text cells[SIDES])
{
    const struct clean_text *top = loader->top;
    return loader->layout.has_header &&
           strcmp(cells[0].bytes, top[0].bytes) == 0 &&
           strcmp(cells[1].bytes, top[1].bytes) == 0;
}

static bool load_row(const struct csv_row *row, void *context)
{
    struct loader *loader = context;
    if (row->line < loader->layout.line) {
        return true;
    }
    struct clean_text later[SIDES];
    struct clean_text *cells =
        row->line == loader->layout.line ? loader->top : later;
    read_cells(loader, row, cells);
    if (!repeats_header(loader, cells)) {
        add_row(loader, cells, row->line);
    }
    return true;
}

static bool is_label(const struct loader *loader, const struct csv_row *row,
                     size_t j)
{
    struct clean_text cell;
    clean_cell(&cell, row, j);
    return predictions_find(loader->predictions, cell.bytes) != NULL;
}

/* The rows above the table were skipped as titles. One that holds labels is
 * really data: out of place, or short of a cell. */
static bool check_title(const struct csv_row *row, void *context)
{
    const struct loader *loader = context;
    const struct layout *layout = &loader->layout;
    if (row->line >= layout->line) {
        return false;
    }
    bool is_data =
        layout->has_header
            ? is_label(loader, row, layout->column[TRUE_SIDE]) &&
                  is_label(loader, row, layout->column[PREDICTED_SIDE])
            : is_label(loader, row, used_width(row) - 1);
    if (is_data) {
        sheet_fail(loader->sheet, row->line,
                   SAY("this row looks like data, but the table begins on line "
                       "%zu. Complete it, move it down or delete it.",
                       "แถวนี้ดูเหมือนข้อมูล แต่ตารางเริ่มที่บรรทัดที่ %zu "
                       "ให้เติมให้ครบ ย้ายลงไป หรือลบออก"),
                   layout->line);
    }
    return true;
}

/* Whether neither cell of the first row turns up in any other. */
static bool first_row_stands_alone(const struct loader *loader)
{
    const struct predictions *predictions = loader->predictions;
    for (size_t i = 1; i < predictions->n; i++) {
        for (enum side side = TRUE_SIDE; side < SIDES; side++) {
            int number = predictions->column[side][i];
            if (number == predictions->column[TRUE_SIDE][0] ||
                number == predictions->column[PREDICTED_SIDE][0]) {
                return false;
            }
        }
    }
    return predictions->n > 1;
}

static void load_rows(struct loader *loader)
{
    /* Pages that no row reaches are never really taken. */
    for (enum side side = TRUE_SIDE; side < SIDES; side++) {
        loader->predictions->column[side] =
            allocated(malloc(MAX_ROWS * sizeof(int)));
    }
    sheet_read(loader->sheet, load_row, loader);
}

/* The first row was read as data. It may be a header of unknown words. */
static void reconsider_first_row(struct loader *loader)
{
    const struct sheet *sheet = loader->sheet;
    const struct layout *layout = &loader->layout;
    if (sheet->no_header || !first_row_stands_alone(loader)) {
        fprintf(stderr,
                SAY("No header: reading from line %zu, with the truth in "
                    "column %zu and the predictions in column %zu.\n",
                    "ไม่มีหัวตาราง จึงอ่านตั้งแต่บรรทัดที่ %zu โดยให้คอลัมน์ที่ %zu เป็นค่าจริง "
                    "และคอลัมน์ที่ %zu เป็นค่าทาย\n"),
                layout->line, layout->column[TRUE_SIDE] + 1,
                layout->column[PREDICTED_SIDE] + 1);
        return;
    }
    if (sheet->wanted[TRUE_SIDE] == NULL) {
        sheet_fail(sheet, layout->line,
                   SAY("are \"%s\" and \"%s\" headings? If so, say which is "
                       "which with --truth COLUMN --predicted COLUMN. If they "
                       "are labels, add --no-header.",
                       "\"%s\" กับ \"%s\" เป็นหัวคอลัมน์หรือไม่ ถ้าใช่ "
                       "ให้บอกว่าคอลัมน์ไหนคืออะไรด้วย "
                       "--truth COLUMN --predicted COLUMN "
                       "ถ้าเป็นป้ายกำกับ ให้เติม --no-header"),
                   loader->top[0].bytes, loader->top[1].bytes);
    }
    fprintf(stderr,
            SAY("Line %zu is taken as the header. If it is data, add "
                "--no-header.\n",
                "ถือว่าบรรทัดที่ %zu เป็นหัวตาราง ถ้าเป็นข้อมูล ให้เติม --no-header\n"),
            layout->line);
    loader->layout.has_header = true;
    predictions_free(loader->predictions);
    load_rows(loader);
}

static bool is_on_both_sides(const struct label *label)
{
    return label->uses[TRUE_SIDE] > 0 && label->uses[PREDICTED_SIDE] > 0;
}

static void require_a_shared_label(const struct loader *loader)
{
    const struct predictions *predictions = loader->predictions;
    const char *example[SIDES] = {"", ""};
    for (size_t k = 0; k < predictions->classes; k++) {
        const struct label *label = &predictions->labels[k];
        if (is_on_both_sides(label)) {
            return;
        }
        example[label->uses[TRUE_SIDE] > 0 ? TRUE_SIDE : PREDICTED_SIDE] =
            label->text;
    }
    /* One class, always mistaken for one other, is possible. */
    if (predictions->classes > SIDES) {
        fail(SAY("%s: the truth (such as \"%s\") and the predictions (such as "
                 "\"%s\") have no label in common. Write each class the same "
                 "way in both, or choose other columns with --truth and "
                 "--predicted.",
                 "%s: ค่าจริง (เช่น \"%s\") กับค่าทาย (เช่น \"%s\") "
                 "ไม่มีป้ายกำกับที่ตรงกันเลย ให้เขียนชื่อกลุ่มให้เหมือนกันทั้งสองคอลัมน์ "
                 "หรือเลือกคอลัมน์อื่นด้วย --truth และ --predicted"),
             loader->sheet->name, example[TRUE_SIDE], example[PREDICTED_SIDE]);
    }
}

/* A misspelt label, or a row of totals, shows up as a class of one side. */
static void note_one_sided_labels(const struct predictions *predictions)
{
    size_t found = 0;
    for (size_t k = 0; k < predictions->classes; k++) {
        const struct label *label = &predictions->labels[k];
        if (!is_on_both_sides(label) && ++found <= MAX_NOTES) {
            fprintf(stderr,
                    SAY("Note: \"%s\" (line %zu) occurs only as a %s. It "
                        "counts as a class of its own; check its spelling.\n",
                        "หมายเหตุ: \"%s\" (บรรทัดที่ %zu) พบใน%sเท่านั้น "
                        "จึงนับเป็นอีกกลุ่มหนึ่ง ลองดูว่าสะกดถูกหรือไม่\n"),
                    label->text, label->first_line,
                    side_name(label->uses[TRUE_SIDE] > 0 ? TRUE_SIDE
                                                         : PREDICTED_SIDE));
        }
    }
    if (found > MAX_NOTES) {
        fprintf(stderr,
                SAY("Note: the same goes for %zu more.\n",
                    "หมายเหตุ: ยังมีแบบนี้อีก %zu กลุ่ม\n"),
                found - MAX_NOTES);
    }
}

/* Bytes of another encoding would all clean to U+FFFD, and merge classes. */
static void require_utf8(const struct sheet *sheet)
{
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(NULL, 0, NULL, sheet->input.bytes, (int32_t)sheet->input.size,
                  &status);
    if (status == U_INVALID_CHAR_FOUND) {
        fail(SAY("%s: the text is not UTF-8. Save it as \"CSV UTF-8\".",
                 "%s: ข้อความในไฟล์ไม่ใช่ UTF-8 ให้บันทึกใหม่เป็น \"CSV UTF-8\""),
             sheet->name);
    }
}

void predictions_read(struct predictions *predictions,
                      const struct sheet *sheet)
{
    require_utf8(sheet);
    struct loader loader = {.sheet = sheet,
                            .layout = find_layout(sheet),
                            .predictions = predictions};
    load_rows(&loader);
    if (!loader.layout.has_header) {
        reconsider_first_row(&loader);
    }
    sheet_read(sheet, check_title, &loader);
    if (predictions->n == 0) {
        sheet_fail(sheet, loader.layout.line,
                   SAY("there are no rows to score under this header.",
                       "ใต้หัวตารางนี้ไม่มีข้อมูลให้คิดคะแนน"));
    }
    require_a_shared_label(&loader);
    note_one_sided_labels(predictions);
}

void predictions_free(struct predictions *predictions)
{
    for (size_t k = 0; k < predictions->classes; k++) {
        free(predictions->labels[k].text);
    }
    free(predictions->column[TRUE_SIDE]);
    free(predictions->column[PREDICTED_SIDE]);
    memset(predictions, 0, sizeof *predictions);
}
