/* Loads breast_cancer.csv: a heading, then 30 features and a label a row. */
#include "breast_cancer.h"
#include "experiment.h"
#include "input.h"
#include "text/csv_reader.h"

#include <math.h>
#include <stdlib.h>

struct loader {
    struct tumours *tumours;
    bool has_heading;
    size_t rows;
};

static bool read_number(struct csv_cell cell, double *value)
{
    char *end = NULL;
    *value = strtod(cell.bytes, &end);
    return cell.size > 0 && end == cell.bytes + cell.size && isfinite(*value);
}

static bool read_tumour(const struct csv_cell *cells, struct tumours *tumours,
                        size_t i)
{
    for (size_t j = 0; j < FEATURE_COUNT; j++) {
        if (!read_number(cells[j], &tumours->x[i * FEATURE_COUNT + j])) {
            return false;
        }
    }
    double label = 0.0;
    bool is_number = read_number(cells[FEATURE_COUNT], &label);
    tumours->malignant[i] = label == 1.0;
    return is_number && (label == 0.0 || label == 1.0);
}

static bool load_row(const struct csv_row *row, void *context)
{
    struct loader *loader = context;
    if (row->count == 0) {
        return true;
    }
    if (row->count != FEATURE_COUNT + 1 || loader->rows == TUMOUR_COUNT) {
        return false;
    }
    if (loader->has_heading) {
        return read_tumour(row->cells, loader->tumours, loader->rows++);
    }
    for (size_t j = 0; j < FEATURE_COUNT; j++) {
        snprintf(loader->tumours->feature[j], FEATURE_NAME_SIZE, "%s",
                 row->cells[j].bytes);
    }
    loader->has_heading = true;
    return true;
}

void load_tumours(struct tumours *tumours)
{
    const char *folder = getenv("WORKBOOK_DATA");
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/breast_cancer.csv",
             folder != NULL ? folder : "exercises/data");
    FILE *file = fopen(path, "rb");
    struct input input = read_input(file, path);
    fclose(file);

    struct loader loader = {.tumours = tumours};
    struct csv_result result =
        csv_read(input.bytes, input.size, load_row, &loader);
    free(input.bytes);
    if (result.status != CSV_READ_DONE || loader.rows != TUMOUR_COUNT) {
        fail(SAY("%s:%zu: expected %d rows of %d numbers and a label of 0 or "
                 "1. Restore the original file.",
                 "%s:%zu: ไฟล์นี้ต้องมี %d แถว แถวละ %d ค่า ตามด้วยป้ายกำกับ 0 หรือ 1 "
                 "ให้นำไฟล์ต้นฉบับกลับมาแทน"),
             path, result.line, TUMOUR_COUNT, FEATURE_COUNT);
    }
}
