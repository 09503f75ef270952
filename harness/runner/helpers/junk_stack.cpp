// Preloaded into a run to fill the stack below main with the byte in GOLF_STACK_FILL, so that a
// program which reads a variable that it never set finds that byte. The binary is the judged one,
// and main's return address and arguments stay as they were.
#include <cstdlib>

#include "start.hpp"

#pragma GCC visibility push(hidden)
extern "C" {
Main golf_real_main;
unsigned char golf_fill;
int golf_filling_main(int count, char** arguments, char** environment);
}
#pragma GCC visibility pop

#ifdef __x86_64__
// This leaves main's address in rax, as the C library does, because golfed machine code uses it.
__asm__(R"(
        .pushsection .text
golf_filling_main:
        endbr64
        movzbl golf_fill(%rip), %eax
        movabs $0x0101010101010101, %r11
        imul %r11, %rax
        mov $-131072, %r11
1:      mov %rax, (%rsp,%r11)
        add $8, %r11
        jnz 1b
        mov golf_real_main(%rip), %rax
        jmp *%rax
        .popsection
)");
#else
namespace {

__attribute__((noinline)) void fillStack() {
    volatile unsigned char below[131072];
    for (volatile unsigned char& byte : below) byte = golf_fill;
}

}  // namespace

// Built with -O2, the last call is a jump, which leaves no frame between the C library and main.
int golf_filling_main(int count, char** arguments, char** environment) {
    fillStack();
    return golf_real_main(count, arguments, environment);
}
#endif

Main inPlaceOf(Main main) {
    const char* fill = std::getenv("GOLF_STACK_FILL");
    // Newer headers of glibc turn atoi into a function that musl lacks.
    for (; fill != nullptr && *fill != '\0'; ++fill) golf_fill = golf_fill * 10 + *fill - '0';
    golf_real_main = main;
    return golf_filling_main;
}
