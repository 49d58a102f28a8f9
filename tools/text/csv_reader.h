/* โค้ดที่มีให้: อ่านไฟล์ CSV ทีละแถว ไม่ว่าจะคั่นด้วยจุลภาค อัฒภาค หรือแท็บ
 * Given code: reads CSV row by row, split at commas, semicolons or tabs. */
#ifndef CSV_READER_H
#define CSV_READER_H

#include <stdbool.h>
#include <stddef.h>

/* ไบต์ของช่องตามที่อยู่ในไฟล์ ถอดเพียงอัญประกาศออก และมี '\0' ต่อท้าย
 * A cell's bytes, untouched except for its quoting. A '\0' follows them. */
struct csv_cell {
    const char *bytes;
    size_t size;
};

/* line คือบรรทัดที่แถวนี้เริ่ม นับจาก 1 บรรทัดว่างคือแถวที่มี 0 ช่อง
 * line is where the row starts, from 1. An empty line is a row of no cells. */
struct csv_row {
    const struct csv_cell *cells;
    size_t count;
    size_t line;
};

/* row ใช้ได้จนกว่าฟังก์ชันจะจบ คืน false เพื่อหยุดอ่าน
 * The row lasts until the handler returns. Return false to stop reading. */
typedef bool csv_row_handler(const struct csv_row *row, void *context);

enum csv_status {
    CSV_READ_DONE,
    CSV_READ_STOPPED,
    CSV_READ_BAD_QUOTE, /* อัญประกาศผิดที่หรือไม่ได้ปิด / misplaced or unclosed */
    CSV_READ_NO_MEMORY
};

struct csv_result {
    enum csv_status status;
    size_t line; /* แถวสุดท้ายที่อ่านถึง / where the last row reached starts */
    char separator;
    size_t preamble; /* ไบต์ของ BOM และบรรทัด sep= / bytes of BOM and sep= line */
};

/* ตัวคั่นมาจากบรรทัด sep= ของ Excel ถ้าไม่มีจะใช้ตัวที่แบ่งแถวแรก ๆ ได้สม่ำเสมอที่สุด
 * บรรทัดจบด้วย LF, CRLF หรือ CR ก็ได้
 * The separator is that of Excel's sep= line, or else the one that splits the
 * first rows most evenly. Lines end in LF, CRLF or CR. */
struct csv_result csv_read(const char *bytes, size_t size,
                           csv_row_handler *handle_row, void *context);

#endif
