// Preloaded into a run that is known to crash. It then prints, to standard error, the addresses on
// the call stack that lie in the program itself, innermost first, as addr2line takes them.
#include <execinfo.h>
#include <link.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <initializer_list>

namespace {

constexpr int kMostFrames = 32;
/// The handler and the kernel's way back from it come first.
constexpr int kFaultingFrame = 2;

std::uintptr_t base = 0;
std::uintptr_t end = 0;
char handlerStack[1 << 17];

int measureProgram(dl_phdr_info* program, std::size_t /*size*/, void* /*data*/) {
    base = program->dlpi_addr;
    for (int i = 0; i < program->dlpi_phnum; ++i) {
        const auto& segment = program->dlpi_phdr[i];
        if ((segment.p_flags & PF_X) != 0 && segment.p_type == PT_LOAD) {
            end = segment.p_vaddr + segment.p_memsz;
        }
    }
    return 1;  // The program is listed first.
}

void report(int signal) {
    void* frames[kMostFrames];
    const int count = backtrace(frames, kMostFrames);
    for (int i = kFaultingFrame; i < count; ++i) {
        // A caller's frame holds the address after its call.
        const std::uintptr_t address =
            reinterpret_cast<std::uintptr_t>(frames[i]) - base - (i > kFaultingFrame ? 1 : 0);
        if (address < end) dprintf(STDERR_FILENO, "\ngolf-frame %zx\n", address);
    }
    std::raise(signal);
}

__attribute__((constructor)) void prepare() {
    void* frame = nullptr;
    backtrace(&frame, 1);  // It loads the unwinder, which a handler could not safely do.
    dl_iterate_phdr(measureProgram, nullptr);
    const stack_t stack{handlerStack, 0, sizeof handlerStack};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = report;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGFPE, SIGBUS, SIGILL, SIGABRT, SIGTRAP}) {
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace
