/* Reads a whole stream into memory, up to a stated size. */
#include "input.h"
#include "experiment.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEGABYTE = 1 << 20,
    MAX_MEGABYTES = 256
};

struct input read_input(FILE *stream, const char *name)
{
    struct input input = {0};
    while (stream != NULL && !feof(stream) && !ferror(stream)) {
        input.bytes = allocated(realloc(input.bytes, input.size + MEGABYTE));
        input.size += fread(&input.bytes[input.size], 1, MEGABYTE, stream);
        if (input.size > (size_t)MAX_MEGABYTES * MEGABYTE) {
            fail(SAY("%s: the file is over the limit of %d MB. Delete the "
                     "columns that are not needed.",
                     "%s: ไฟล์ใหญ่เกินขีดจำกัด %d MB ให้ลบคอลัมน์ที่ไม่ได้ใช้ออก"),
                 name, MAX_MEGABYTES);
        }
    }
    if (stream == NULL || ferror(stream)) {
        fail(SAY("%s: cannot be read (%s).", "%s: อ่านไฟล์ไม่ได้ (%s)"), name,
             strerror(errno));
    }
    return input;
}
