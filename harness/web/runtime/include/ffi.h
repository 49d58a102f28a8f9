/* As much of libffi as the runner's call.c uses. invoke.c implements it. */
#ifndef FFI_H
#define FFI_H

#include <stddef.h>
#include <stdint.h>

enum {
    FFI_DEFAULT_ABI,
    FFI_TYPE_STRUCT
};

typedef struct ffi_type {
    size_t size;
    int type;
    struct ffi_type **elements;
} ffi_type;

typedef struct {
    unsigned nargs;
    ffi_type **arg_types;
    ffi_type *rtype;
} ffi_cif;

/* Room for any result, as the learner's code lays it out. */
typedef struct {
    uint64_t words[4];
} ffi_arg;

extern ffi_type ffi_type_void, ffi_type_sint, ffi_type_ulong, ffi_type_double,
    ffi_type_pointer;

void ffi_prep_cif(ffi_cif *interface, int abi, unsigned count, ffi_type *result,
                  ffi_type **parameters);
void ffi_call(ffi_cif *interface, void (*function)(void), void *result,
              void **arguments);

#endif
