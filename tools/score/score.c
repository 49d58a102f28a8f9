/*
 * en: Scores any classifier, from a CSV file of true and predicted labels
 * th: ให้คะแนนตัวจำแนกใดก็ได้ จากไฟล์ CSV ของค่าจริงและค่าทาย
 */
#include "common/report.h"
#include "common/table.h"
#include "predictions.h"

#include <getopt.h>
#include <stdlib.h>
#include <unicode/ucol.h>

struct request {
    struct sheet sheet;
    const char *positive;
};

static _Noreturn void fail_with_usage(void)
{
    fail(SAY("Usage: ./workbook run score FILE.csv [OPTION...]\n"
             "  --positive LABEL    also report this class against the rest\n"
             "  --truth COLUMN      the heading or number of the true labels\n"
             "  --predicted COLUMN  the same for the predicted labels\n"
             "  --no-header         the first row is data\n"
             "Limits: %d rows, %d classes, %d for rows times classes.",
             "วิธีใช้: ./workbook run score FILE.csv [OPTION...]\n"
             "  --positive LABEL    รายงานคะแนนเมื่อให้กลุ่มนี้เป็นบวกด้วย\n"
             "  --truth COLUMN      ชื่อหรือเลขของคอลัมน์ค่าจริง\n"
             "  --predicted COLUMN  ชื่อหรือเลขของคอลัมน์ค่าทาย\n"
             "  --no-header         แถวแรกเป็นข้อมูล ไม่ใช่หัวตาราง\n"
             "ขีดจำกัด: %d แถว, %d กลุ่ม และจำนวนแถวคูณจำนวนกลุ่มไม่เกิน %d"),
         MAX_ROWS, MAX_CLASSES, MAX_ROWS_TIMES_CLASSES);
}

/* The file's name comes first; its text arrives on stdin, as UTF-8. */
static struct request read_options(int argc, char **argv)
{
    static const struct option options[] = {
        {"positive", required_argument, NULL, '1'},
        {"truth", required_argument, NULL, 't'},
        {"predicted", required_argument, NULL, 'p'},
        {"no-header", no_argument, NULL, 'n'},
        {NULL, 0, NULL, 0},
    };
    if (argc < 2) {
        fail_with_usage();
    }
    struct request request = {0};
    int start = optind = 2;
    for (int option;
         (option = getopt_long(argc, argv, "+:", options, NULL)) != -1;
         start = optind) {
        if (option == '1') {
            request.positive = optarg;
        } else if (option == 't' || option == 'p') {
            request.sheet.wanted[option == 't' ? TRUE_SIDE : PREDICTED_SIDE] =
                optarg;
        } else if (option == 'n') {
            request.sheet.no_header = true;
        } else {
            break;
        }
    }
    if (start < argc) {
        fprintf(stderr,
                SAY("\"%s\" is not an option, or lacks its value.\n",
                    "ไม่รู้จักตัวเลือก \"%s\" หรือยังไม่ได้ใส่ค่าตามหลัง\n"),
                cleaned(argv[start]).bytes);
        fail_with_usage();
    }
    return request;
}

/* qsort passes its comparison no context. */
static UCollator *collator;

static int alphabetically(const void *left, const void *right)
{
    UErrorCode status = U_ZERO_ERROR;
    return ucol_strcollUTF8(collator, ((const struct label *)left)->text, -1,
                            ((const struct label *)right)->text, -1, &status);
}

/* As a dictionary would, with 2 before 10. */
static void sort_labels(struct predictions *predictions)
{
    UErrorCode status = U_ZERO_ERROR;
    collator = allocated(ucol_open("@colNumeric=yes", &status));
    qsort(predictions->labels, predictions->classes,
          sizeof *predictions->labels, alphabetically);
    ucol_close(collator);
}

static struct confusion against_rest(const struct predictions *predictions,
                                     int label)
{
    return one_vs_rest(predictions->column[TRUE_SIDE],
                       predictions->column[PREDICTED_SIDE], predictions->n,
                       label);
}

static void print_classes(const struct predictions *predictions)
{
    struct table table = {0};
    table_add(&table, "%s" COUNT_HEADINGS "\t%s\t%s\t%s\tF1\n", CLASS, SUPPORT,
              PRECISION, RECALL);
    for (size_t k = 0; k < predictions->classes; k++) {
        const struct label *label = &predictions->labels[k];
        struct confusion c = against_rest(predictions, label->number);
        table_add(&table, "%s", label->text);
        table_add_counts(&table, c);
        table_add(&table, "\t%zu\t%.3f\t%.3f\t%.3f\n", c.tp + c.fn,
                  precision(c), recall(c), f1_score(c));
    }
    table_print(&table);
}

static void print_summary(const struct predictions *predictions)
{
    const int *truth = predictions->column[TRUE_SIDE];
    const int *predicted = predictions->column[PREDICTED_SIDE];
    size_t n = predictions->n;
    printf(
        SAY("\nsamples %zu\naccuracy %.3f\nmacro F1 %.3f\nweighted F1 %.3f\n",
            "\nจำนวนตัวอย่าง %zu\nความแม่นยำ %.3f\nF1 เฉลี่ยแบบมาโคร %.3f\n"
            "F1 เฉลี่ยถ่วงน้ำหนัก %.3f\n"),
        n, accuracy(truth, predicted, n), f1_macro(truth, predicted, n),
        f1_weighted(truth, predicted, n));
}

static struct label find_positive(const struct predictions *predictions,
                                  const char *text)
{
    struct clean_text wanted = cleaned(text);
    const struct label *label = predictions_find(predictions, wanted.bytes);
    if (label == NULL) {
        fail(SAY("--positive: no row has the label \"%s\". Run without "
                 "--positive to see the labels.",
                 "--positive: ไม่มีแถวใดมีป้ายกำกับ \"%s\" "
                 "ลองรันโดยไม่ใส่ --positive เพื่อดูป้ายกำกับทั้งหมด"),
             wanted.bytes);
    }
    return *label;
}

int main(int argc, char **argv)
{
    struct request request = read_options(argc, argv);
    struct clean_text name = cleaned(argv[1]);
    request.sheet.name = name.bytes;
    request.sheet.input = read_input(stdin, name.bytes);

    static struct predictions predictions;
    predictions_read(&predictions, &request.sheet);
    free(request.sheet.input.bytes);
    struct label positive = {0};
    if (request.positive != NULL) {
        positive = find_positive(&predictions, request.positive);
    }

    sort_labels(&predictions);
    print_classes(&predictions);
    print_summary(&predictions);
    if (positive.text != NULL) {
        printf(SAY("\nWith \"%s\" as positive:\n", "\nเมื่อให้ \"%s\" เป็นบวก:\n"),
               positive.text);
        print_report(against_rest(&predictions, positive.number));
    }
    predictions_free(&predictions);
    return 0;
}
