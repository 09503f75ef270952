// Preloaded into a run that is known to crash. It then prints, to standard error, the addresses on
// the call stack that lie in the program itself, innermost first, as addr2line takes them.
#include <link.h>
#include <ucontext.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <initializer_list>

/// musl lacks it. Only the faulting address is then known, so a crash in the library has no place.
int callStack(void** frames, int most) __asm__("backtrace") __attribute__((weak));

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

void printFrame(std::uintptr_t address) {
    if (address - base < end) dprintf(STDERR_FILENO, "\ngolf-frame %zx\n", address - base);
}

void report(int signal, siginfo_t* /*info*/, [[maybe_unused]] void* context) {
#if defined(__x86_64__)
    printFrame(static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP]);
#elif defined(__aarch64__)
    printFrame(static_cast<ucontext_t*>(context)->uc_mcontext.pc);
#endif
    void* frames[kMostFrames];
    const int count = callStack == nullptr ? 0 : callStack(frames, kMostFrames);
    for (int i = kFaultingFrame; i < count; ++i) {
        // A caller's frame holds the address after its call.
        printFrame(reinterpret_cast<std::uintptr_t>(frames[i]) - (i > kFaultingFrame ? 1 : 0));
    }
    std::raise(signal);
}

__attribute__((constructor)) void prepare() {
    void* frame = nullptr;
    // The first call loads the unwinder, which a handler cannot.
    if (callStack != nullptr) callStack(&frame, 1);
    dl_iterate_phdr(measureProgram, nullptr);
    const stack_t stack{handlerStack, 0, sizeof handlerStack};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = report;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGFPE, SIGBUS, SIGILL, SIGABRT, SIGTRAP}) {
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace
