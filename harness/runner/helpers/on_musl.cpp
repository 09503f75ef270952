// Linked into a C++ program that runs on musl. This machine's libstdc++ and headers were made for
// glibc, so they ask for a few things that musl lacks. Each is weak, and gives way to a program's
// own.
#include <link.h>

#include <cstdarg>
#include <cstddef>
#include <cstdint>

// Built with -O2, each of these is a jump, which passes on whatever arguments it was given.
#define SAME_AS(name, plain)                                 \
    void name##Plain() __asm__(#plain);                      \
    __attribute__((weak)) void name##Other() __asm__(#name); \
    void name##Other() {                                     \
        name##Plain();                                       \
    }

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): these are glibc's names.
SAME_AS(__strftime_l, strftime_l)
SAME_AS(__isoc23_strtol, strtol)
SAME_AS(__isoc23_strtoul, strtoul)
SAME_AS(__isoc23_strtoll, strtoll)
SAME_AS(__isoc23_strtoull, strtoull)
SAME_AS(__isoc23_scanf, scanf)
SAME_AS(__isoc23_fscanf, fscanf)
SAME_AS(__isoc23_sscanf, sscanf)
SAME_AS(__memcpy_chk, memcpy)
SAME_AS(__memmove_chk, memmove)
SAME_AS(__memset_chk, memset)
SAME_AS(__wmemcpy_chk, wmemcpy)
SAME_AS(__wmemset_chk, wmemset)
SAME_AS(__mbsrtowcs_chk, mbsrtowcs)
SAME_AS(__mbsnrtowcs_chk, mbsnrtowcs)
SAME_AS(__read_chk, read)
SAME_AS(fopen64, fopen)
SAME_AS(fseeko64, fseeko)
SAME_AS(ftello64, ftello)
SAME_AS(lseek64, lseek)
SAME_AS(fstat64, fstat)

extern "C" {

const unsigned short** __ctype_b_loc();
const int** __ctype_tolower_loc();
const int** __ctype_toupper_loc();
int vsprintf(char* text, const char* format, std::va_list values);
int getentropy(void* bytes, std::size_t size);

__attribute__((weak)) char __libc_single_threaded = 0;

__attribute__((weak)) int __sprintf_chk(char* text, int /*flag*/, std::size_t /*size*/,
                                        const char* format, ...) {
    std::va_list values;
    va_start(values, format);
    const int size = vsprintf(text, format, values);
    va_end(values);
    return size;
}

__attribute__((weak)) std::uint32_t arc4random() {
    std::uint32_t number = 0;
    getentropy(&number, sizeof number);
    return number;
}

/// libstdc++ reads its tables out of glibc's locale. To musl, the zeros before them mean "C".
__attribute__((weak)) void* __newlocale() {
    static struct {
        const void* categories[13];
        const unsigned short* classes;
        const int *lower, *upper;
    } locale{{}, *__ctype_b_loc(), *__ctype_tolower_loc(), *__ctype_toupper_loc()};
    return &locale;
}

__attribute__((weak)) void* __duplocale(void* locale) {
    return locale;
}

__attribute__((weak)) void __freelocale() {}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

/// The start of glibc's dl_find_object.
struct FoundObject {
    std::uint64_t flags;
    void *begin, *end, *linkMap;
    std::uintptr_t unwindTable;
};

/// An exception needs the unwind table of the program, which holds all of its C++.
__attribute__((weak)) int findObject(void* address, FoundObject* found) __asm__("_dl_find_object");

int findObject(void* /*address*/, FoundObject* found) {
    *found = {};
    dl_iterate_phdr(
        [](dl_phdr_info* program, std::size_t /*size*/, void* table) {
            for (int i = 0; i < program->dlpi_phnum; ++i) {
                if (program->dlpi_phdr[i].p_type != PT_GNU_EH_FRAME) continue;
                *static_cast<std::uintptr_t*>(table) =
                    program->dlpi_addr + program->dlpi_phdr[i].p_vaddr;
            }
            return 1;  // The program is listed first.
        },
        &found->unwindTable);
    return found->unwindTable == 0 ? -1 : 0;
}
