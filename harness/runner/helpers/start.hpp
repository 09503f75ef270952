// Lets a preloaded helper come between the C library and main. Several helpers can do so in turn.
#pragma once

#include <dlfcn.h>

using Main = int (*)(int, char**, char**);

/// Defined by the helper. Returns what is to be called in place of the program's main.
__attribute__((visibility("hidden"))) Main inPlaceOf(Main main);

int start(Main main, int count, char** arguments, void* init, void* finish, void* loaderFinish,
          void* stackEnd) __asm__("__libc_start_main");

// NOLINTNEXTLINE(misc-definitions-in-headers): each helper is one file.
int start(Main main, int count, char** arguments, void* init, void* finish, void* loaderFinish,
          void* stackEnd) {
    using Start = int (*)(Main, int, char**, void*, void*, void*, void*);
    const auto next = reinterpret_cast<Start>(dlsym(RTLD_NEXT, "__libc_start_main"));
    return next(inPlaceOf(main), count, arguments, init, finish, loaderFinish, stackEnd);
}
