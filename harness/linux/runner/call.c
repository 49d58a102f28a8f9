/* Calls a function by a signature given as data, and writes down its values. */
#include "runner.h"

#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum {
    MAX_PRINTED_BYTES = 1024
};

enum flag {
    LEAKED = 1,
    CHANGED_INPUT = 2
};

/* How an argument travels: by value, or as an array that is read, written, or
 * both. All but a written one come with their bytes. */
enum mode {
    VALUE = 'v',
    READ = 'r',
    WRITTEN = 'w',
    BOTH = 'b'
};

struct argument {
    char mode;
    struct bytes given;
    char *memory;
};

struct call {
    ffi_cif interface;
    void (*function)(void);
    struct argument arguments[MAX_ARGUMENTS];
    union value result;
};

static ffi_type *type_of(char letter)
{
    static ffi_type *counts[] = {&ffi_type_ulong, &ffi_type_ulong,
                                 &ffi_type_ulong, &ffi_type_ulong, NULL};
    static ffi_type confusion = {.type = FFI_TYPE_STRUCT, .elements = counts};
    switch (letter) {
    case 'i':
        return &ffi_type_sint;
    case 'z':
        return &ffi_type_ulong;
    case 'd':
        return &ffi_type_double;
    case 'c':
        return &confusion;
    case 'p':
        return &ffi_type_pointer;
    default:
        return &ffi_type_void;
    }
}

void signature_prepare(struct signature *signature, const char *letters)
{
    unsigned count = 0;
    for (; letters[count + 1] != '\0' && count < MAX_ARGUMENTS; count++) {
        signature->types[count] = type_of(letters[count + 1]);
    }
    ffi_prep_cif(&signature->interface, FFI_DEFAULT_ABI, count,
                 type_of(letters[0]), signature->types);
}

static uint32_t read_size(const char **cursor)
{
    uint32_t size = 0;
    memcpy(&size, *cursor, sizeof size);
    *cursor += sizeof size;
    return size;
}

static void read_arguments(struct call *call, const char *cursor)
{
    for (unsigned i = 0; i < call->interface.nargs; i++) {
        struct argument *argument = &call->arguments[i];
        argument->mode = *cursor++;
        argument->given.size = read_size(&cursor);
        argument->given.start = cursor;
        cursor += argument->mode == WRITTEN ? 0 : argument->given.size;
    }
}

void *exact_block(size_t size)
{
    char *block = malloc(size > 0 ? size : 1);
    if (size == 0) {
        ASAN_POISON_MEMORY_REGION(block, 1);
    }
    return block;
}

static void allocate(struct argument *argument)
{
    size_t size = argument->given.size;
    argument->memory = exact_block(size);
    if (argument->mode == WRITTEN) {
        memset(argument->memory, RUBBISH_BYTE, size);
    } else {
        memcpy(argument->memory, argument->given.start, size);
    }
}

/* Returns whether the call left more memory in use than it found. */
static bool invoke(struct call *call, bool tracking)
{
    union value by_value[MAX_ARGUMENTS];
    void *values[MAX_ARGUMENTS];
    for (unsigned i = 0; i < call->interface.nargs; i++) {
        struct argument *argument = &call->arguments[i];
        if (argument->mode == VALUE) {
            values[i] = memcpy(&by_value[i], argument->given.start,
                               argument->given.size);
        } else {
            allocate(argument);
            values[i] = &argument->memory;
        }
    }
    size_t before = heap_in_use();
    if (tracking) {
        heap_begin_tracking();
    }
    guards_begin_call();
    ffi_call(&call->interface, call->function, &call->result, values);
    if (tracking) {
        heap_report_tracked();
    }
    return heap_in_use() > before;
}

static void release(struct call *call)
{
    for (unsigned i = 0; i < call->interface.nargs; i++) {
        free(call->arguments[i].memory);
        call->arguments[i].memory = NULL;
    }
}

/* Takes the start of what the call printed, and discards the rest. */
static uint32_t take_printed(char text[MAX_PRINTED_BYTES])
{
    fflush(stdout);
    ssize_t got = pread(STDOUT_FILENO, text, MAX_PRINTED_BYTES, 0);
    if (got <= 0 || ftruncate(STDOUT_FILENO, 0) != 0) {
        return 0;
    }
    lseek(STDOUT_FILENO, 0, SEEK_SET);
    return got;
}

/* A record: the flags, then the values and the printed text, each with its
 * size in front. The values are the result, then each written array with its
 * own size. */
static void report(struct call *call, uint8_t flags)
{
    static char printed[MAX_PRINTED_BYTES];
    uint32_t printed_size = take_printed(printed);
    const ffi_type *result = call->interface.rtype;
    uint32_t size = result == &ffi_type_void ? 0 : result->size;

    uint32_t sizes[MAX_ARGUMENTS];
    struct iovec parts[2 * MAX_ARGUMENTS + 5] = {
        {&flags, sizeof flags}, {&size, sizeof size}, {&call->result, size}};
    int count = 3;
    for (unsigned i = 0; i < call->interface.nargs; i++) {
        const struct argument *argument = &call->arguments[i];
        struct bytes given = argument->given;
        if (argument->mode == WRITTEN || argument->mode == BOTH) {
            sizes[i] = given.size;
            parts[count++] = (struct iovec){&sizes[i], sizeof sizes[i]};
            parts[count++] = (struct iovec){argument->memory, given.size};
            size += sizeof sizes[i] + given.size;
        } else if (argument->mode == READ &&
                   memcmp(argument->memory, given.start, given.size) != 0) {
            flags |= CHANGED_INPUT;
        }
    }
    parts[count++] = (struct iovec){&printed_size, sizeof printed_size};
    parts[count++] = (struct iovec){printed, printed_size};
    if (writev(VALUES_FD, parts, count) < 0) {
        guards_stop("output");
    }
}

/* Memory kept once, as by stdio or a static buffer, is no leak. Memory kept
 * again by the same call is. The first leak settles it for the process. */
static bool leaks(struct call *call)
{
    static bool proven;
    if (!proven) {
        struct call again = *call;
        proven = invoke(&again, true);
        release(&again);
    }
    return proven;
}

static void call_and_report(void *call)
{
    bool grew = invoke(call, false);
    report(call, grew && leaks(call) ? LEAKED : 0);
}

/* A record with no flags, no values and no text. */
static void report_abandoned(void)
{
    static const char nothing[sizeof(uint8_t) + 2 * sizeof(uint32_t)];
    if (write(VALUES_FD, nothing, sizeof nothing) < 0) {
        guards_stop("output");
    }
}

void call_cases(const struct request *request, void (*function)(void),
                struct bytes cases, bool reporting)
{
    struct signature signature;
    signature_prepare(&signature, request->signature);
    struct call call = {.interface = signature.interface, .function = function};

    const char *cursor = cases.start;
    for (long number = 1; cursor < cases.start + cases.size; number++) {
        uint32_t size = read_size(&cursor);
        if (request->only_case == 0 || request->only_case == number) {
            read_arguments(&call, cursor);
            if (!reporting) {
                invoke(&call, false);
            } else if (!call_survives(call_and_report, &call)) {
                report_abandoned();
            }
            release(&call);
        }
        cursor += size;
    }
}
