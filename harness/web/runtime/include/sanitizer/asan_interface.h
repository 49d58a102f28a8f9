/* As much of ASan's interface as the runner's call.c uses. */
#ifndef ASAN_INTERFACE_H
#define ASAN_INTERFACE_H

#include "../../runtime.h"

#define ASAN_POISON_MEMORY_REGION(start, size)                                 \
    shadow_poison((uintptr_t)(start), size, BESIDE_BLOCK)

#endif
