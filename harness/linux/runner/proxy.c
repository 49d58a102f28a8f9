/* Lets a learner's code call a private exercise without holding its code. The
 * reference runs in a second process. The learner's has a stand-in, which sends
 * the arguments there and takes back the result and what was written. */
#include "runner.h"

#include <dlfcn.h>
#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 4096,
    MAX_ARRAY_BYTES = 64 * MEBIBYTE
};

static const struct request *proxied;
static int incoming = -1;
static int outgoing = -1;
static bool is_reference;

/* The reference's sanitizer has already said what was wrong with the call. */
_Noreturn static void hang_up(void)
{
    if (is_reference) {
        _exit(0);
    }
    guards_stop("proxy");
}

static void send_bytes(const void *bytes, size_t size)
{
    for (const char *next = bytes; size > 0;) {
        ssize_t sent = write(outgoing, next, size);
        if (sent <= 0) {
            hang_up();
        }
        next += sent;
        size -= sent;
    }
}

static void receive_bytes(void *bytes, size_t size)
{
    for (char *next = bytes; size > 0;) {
        ssize_t got = read(incoming, next, size);
        if (got <= 0) {
            hang_up();
        }
        next += got;
        size -= got;
    }
}

/* A pointer does not say how long its array is, but ASan knows where it ends. */
static size_t extent(char *start)
{
    size_t size = 0;
    while (start != NULL && size < MAX_ARRAY_BYTES) {
        char *end = __asan_region_is_poisoned(start + size, BLOCK_BYTES);
        if (end != NULL) {
            return end - start;
        }
        size += BLOCK_BYTES;
    }
    return size;
}

/* Only the bytes that changed are touched: arrays may overlap, or be const. */
static void receive_changes(unsigned char *array, size_t size)
{
    unsigned char changes[BLOCK_BYTES];
    for (size_t i = 0; i < size; i++) {
        if (i % BLOCK_BYTES == 0) {
            receive_bytes(changes,
                          size - i < BLOCK_BYTES ? size - i : BLOCK_BYTES);
        }
        if (changes[i % BLOCK_BYTES] != 0) {
            array[i] ^= changes[i % BLOCK_BYTES];
        }
    }
}

void proxy_call(const char *name, void *result, void **arguments)
{
    size_t number = 0;
    while (strcmp(proxied->private_names.items[number], name) != 0) {
        number++;
    }
    struct signature signature;
    signature_prepare(&signature, proxied->private_signatures.items[number]);
    send_bytes(&number, sizeof number);

    size_t sizes[MAX_ARGUMENTS] = {0};
    for (unsigned i = 0; i < signature.interface.nargs; i++) {
        if (signature.types[i] == &ffi_type_pointer) {
            sizes[i] = extent(*(char **)arguments[i]);
            send_bytes(&sizes[i], sizeof sizes[i]);
            send_bytes(*(char **)arguments[i], sizes[i]);
        } else {
            send_bytes(arguments[i], signature.types[i]->size);
        }
    }
    receive_bytes(result, sizeof(union value));
    for (unsigned i = 0; i < signature.interface.nargs; i++) {
        if (sizes[i] > 0) {
            receive_changes(*(unsigned char **)arguments[i], sizes[i]);
        }
    }
}

/* Whatever arrives may be forged, so only the request says what is called. */
static void answer_call(void)
{
    size_t number = 0;
    receive_bytes(&number, sizeof number);
    if (number >= proxied->private_names.count) {
        hang_up();
    }
    struct signature signature;
    signature_prepare(&signature, proxied->private_signatures.items[number]);

    union value values[MAX_ARGUMENTS];
    void *arguments[MAX_ARGUMENTS];
    unsigned char *given[MAX_ARGUMENTS] = {0};
    size_t sizes[MAX_ARGUMENTS] = {0};
    for (unsigned i = 0; i < signature.interface.nargs; i++) {
        arguments[i] = &values[i];
        if (signature.types[i] != &ffi_type_pointer) {
            receive_bytes(&values[i], signature.types[i]->size);
            continue;
        }
        receive_bytes(&sizes[i], sizeof sizes[i]);
        if (sizes[i] > MAX_ARRAY_BYTES) {
            hang_up();
        }
        given[i] = exact_block(sizes[i]);
        receive_bytes(given[i], sizes[i]);
        values[i].array = memcpy(exact_block(sizes[i]), given[i], sizes[i]);
    }

    union value result;
    memset(&result, 0, sizeof result);
    union function function = {
        dlsym(RTLD_DEFAULT, proxied->private_names.items[number])};
    guards_begin_call();
    ffi_call(&signature.interface, function.exercise, &result, arguments);
    send_bytes(&result, sizeof result);

    for (unsigned i = 0; i < signature.interface.nargs; i++) {
        if (given[i] != NULL) {
            for (size_t j = 0; j < sizes[i]; j++) {
                given[i][j] ^= values[i].array[j];
            }
            send_bytes(given[i], sizes[i]);
            free(given[i]);
            free(values[i].array);
        }
    }
}

_Noreturn void proxy_serve(void)
{
    for (;;) {
        answer_call();
    }
}

int proxy_fork(const struct request *request)
{
    int calls[2];
    int answers[2];
    pid_t child = pipe(calls) == 0 && pipe(answers) == 0 ? fork() : -1;
    if (child >= 0) {
        proxied = request;
        is_reference = child == 0;
        incoming = is_reference ? calls[0] : answers[0];
        outgoing = is_reference ? answers[1] : calls[1];
        close(is_reference ? calls[1] : answers[1]);
        close(is_reference ? answers[0] : calls[0]);
    }
    return child;
}
