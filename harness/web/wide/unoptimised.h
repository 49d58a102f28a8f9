/* Comes before each answer. toolchain.lua says why. */
#pragma clang optimize off
