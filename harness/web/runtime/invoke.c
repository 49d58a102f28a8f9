/* Calls the learner's function through the entry that narrow.lua wrote for
 * it, which takes each argument from a slot of 64 bits. */
#include "runner.h"
#include "runtime.h"

#include <string.h>

/* The result, and then the arguments. */
void __enter_function(uint64_t *slots);

ffi_type ffi_type_void;
ffi_type ffi_type_sint = {.size = sizeof(int32_t)};
ffi_type ffi_type_ulong = {.size = sizeof(uint64_t)};
ffi_type ffi_type_double = {.size = sizeof(double)};
ffi_type ffi_type_pointer = {.size = sizeof(void *)};

static void measure(ffi_type *type)
{
    if (type->type == FFI_TYPE_STRUCT) {
        type->size = 0;
        for (ffi_type **member = type->elements; *member != NULL; member++) {
            type->size += (*member)->size;
        }
    }
}

void ffi_prep_cif(ffi_cif *interface, int abi, unsigned count, ffi_type *result,
                  ffi_type **parameters)
{
    *interface = (ffi_cif){count, parameters, result};
    measure(result);
    for (unsigned i = 0; i < count; i++) {
        measure(parameters[i]);
    }
}

/* A struct travels as a pointer to a copy, and a first argument says where one
 * is returned. Neither is on the stack, whose shadow may be stale. */
void ffi_call(ffi_cif *interface, void (*function)(void), void *result,
              void **arguments)
{
    static ffi_arg returned, copies[MAX_ARGUMENTS];
    uint64_t slots[MAX_ARGUMENTS + 2] = {0};
    uint64_t *slot = slots + 1;
    bool returns_struct = interface->rtype->type == FFI_TYPE_STRUCT;
    if (returns_struct) {
        returned = (ffi_arg){
            {__real_filler, __real_filler, __real_filler, __real_filler}};
        *slot++ = (uintptr_t)&returned;
    }
    for (unsigned i = 0; i < interface->nargs; i++, slot++) {
        const ffi_type *type = interface->arg_types[i];
        if (type->type == FFI_TYPE_STRUCT) {
            *slot = (uintptr_t)memcpy(&copies[i], arguments[i], type->size);
        } else {
            memcpy(slot, arguments[i], type->size);
        }
    }
    learner_is_running = true;
    __enter_function(slots);
    learner_is_running = false;
    memcpy(result, returns_struct ? returned.words : slots,
           interface->rtype->size);
}

int invoke_main(void)
{
    static address no_arguments[2];
    no_arguments[0] = (uintptr_t) "experiment";
    uint64_t slots[] = {0, 1, (uintptr_t)no_arguments};
    __enter_function(slots);
    return (int)slots[0];
}
