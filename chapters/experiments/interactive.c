/*
 * en: The numbers behind the book's movable figures, as JSON
 * th: ตัวเลขเบื้องหลังรูปที่ขยับได้ในหนังสือ ในรูป JSON
 */
#include "common/examples.h"
#include "common/outcome.h"
#include "common/scatter.h"

#include <stdio.h>

static const char *comma_unless(bool first)
{
    return first ? "" : ",";
}

static void print_labels(const int labels[TEN])
{
    putchar('[');
    for (size_t i = 0; i < TEN; i++) {
        printf("%s%d", comma_unless(i == 0), labels[i]);
    }
    putchar(']');
}

/* Scores are strings, so that the page shows C's rounding and not its own. */
static void print_results(struct confusion c)
{
    printf("\"tp\":%zu,\"fp\":%zu,\"fn\":%zu,\"tn\":%zu,", c.tp, c.fp, c.fn,
           c.tn);
    printf("\"accuracy\":\"%.3f\",\"precision\":\"%.3f\",\"recall\":\"%.3f\","
           "\"f1\":\"%.3f\"",
           accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
}

/* With the truth fixed, TP and FP decide everything else. */
static void print_by_counts(void)
{
    size_t ill = count_positives(ten_truth, TEN);
    for (size_t tp = 0; tp <= ill && ill <= TEN; tp++) {
        for (size_t fp = 0; fp <= TEN - ill; fp++) {
            printf("%s\n\"%zu,%zu\":{", comma_unless(tp + fp == 0), tp, fp);
            print_results((struct confusion){tp, fp, ill - tp, TEN - ill - fp});
            putchar('}');
        }
    }
}

static void print_patients(void)
{
    fputs("{\"truth\":", stdout);
    print_labels(ten_truth);
    fputs(",\n\"devices\":[", stdout);
    for (size_t k = 0; k < DEVICE_COUNT; k++) {
        fputs(comma_unless(k == 0), stdout);
        print_labels(device_results[k]);
    }
    fputs("],\n\"by_counts\":{", stdout);
    print_by_counts();
    printf("},\n\"outcome\":[[\"%s\",\"%s\"],[\"%s\",\"%s\"]]}",
           style_of(0, 0).key, style_of(0, 1).key, style_of(1, 0).key,
           style_of(1, 1).key);
}

static void print_bias(void)
{
    struct study study;
    study_fit(&study);

    printf("{\"start\":%d,\"steps\":[", SWEEP_MIDDLE);
    for (int step = 0; step < SWEEP_STEPS; step++) {
        double shift = sweep_shift(step);
        struct segment line = boundary_segment(&study, shift);
        printf("%s\n{\"shift\":%.1f,\"bias\":%.3f,"
               "\"line\":[%.1f,%.1f,%.1f,%.1f],",
               comma_unless(step == 0), shift, study.bias + shift, line.from.x,
               line.from.y, line.to.x, line.to.y);
        print_results(study_counts(&study, shift));
        putchar('}');
    }
    fputs("]}", stdout);
}

int main(int argc, char **argv)
{
    fputs("{\"patients\":", stdout);
    print_patients();
    fputs(",\n\"bias\":", stdout);
    print_bias();
    puts("}");
    return 0;
}
