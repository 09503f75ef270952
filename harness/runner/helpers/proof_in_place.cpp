// Runs a print call in the program itself, then puts its memory and registers back as they were.
// That is many times quicker than a fork, but suits only a small program that does nothing except
// read and write its standard streams. Any other dies here, and the harness then uses the fork.
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "confine.hpp"

// musl lacks these. The program then dies here too.
#pragma weak getcontext
#pragma weak makecontext
#pragma weak setcontext

namespace golf_proof {
namespace {

constexpr int kRealInput = 200;
/// Stands in for standard input during a call. If its position moves, the call has read.
constexpr int kDecoyInput = 201;
constexpr long kDecoySize = 1 << 16;
/// The only exit status allowed, so that a print call cannot end the program unnoticed.
constexpr int kEndedOutside = 114;
constexpr std::uintptr_t kPage = 4096;
/// So much of the unused stack is put back too, or a local that is never set could carry state.
constexpr std::uintptr_t kStackBelow = 4 * kPage;
constexpr int kMostRegions = 64;

// With mmap and munmap forbidden, the writable regions stay where they were first found.
// clang-format off
constexpr sock_filter kInPlaceRules[] = {
    load(offsetof(seccomp_data, nr)),
    skipUnless(SYS_write, 4), loadArgument(0), skipUnless(STDOUT_FILENO, 1), kAllow, kKill,
    skipUnless(SYS_writev, 4), loadArgument(0), skipUnless(STDOUT_FILENO, 1), kAllow, kKill,
    skipUnless(SYS_read, 4), loadArgument(0), skipUnless(STDIN_FILENO, 1), kAllow, kKill,
    skipUnless(SYS_lseek, 4), loadArgument(0), skipUnless(kDecoyInput, 1), kAllow, kKill,
    skipUnless(SYS_dup3, 4), loadArgument(1), skipUnless(STDIN_FILENO, 1), kAllow, kKill,
    skipUnless(SYS_ioctl, 4), loadArgument(1), skipUnless(TCGETS, 1), kAllow, kKill,
    skipUnless(SYS_fstat, 4), loadArgument(0), skipIfAbove(STDOUT_FILENO, 1), kAllow, kKill,
    skipUnless(SYS_newfstatat, 4), loadArgument(0), skipIfAbove(STDOUT_FILENO, 1), kAllow, kKill,
    skipUnless(SYS_exit_group, 4), loadArgument(0), skipUnless(kEndedOutside, 1), kAllow, kKill,
    skipUnless(SYS_rt_sigprocmask, 1), kAllow,
    skipUnless(SYS_brk, 1), kAllow,
    skipUnless(SYS_futex, 1), kAllow,
    skipUnless(SYS_getrandom, 1), kAllow,
    kKill};
// clang-format on

struct Region {
    std::uintptr_t begin;
    std::uintptr_t end;
};

/// This lives in a mapping of its own, which is never put back.
struct Saved {
    /// The heap and the stack come first, because they change size.
    Region regions[kMostRegions];
    int count;
    std::uintptr_t heapEnd;
    volatile bool inCall;
    ucontext_t program;
    ucontext_t rewinder;
    alignas(16) char rewinderStack[1 << 16];
    char memory[1 << 20];
};

GOLF_OUT_OF_REACH Saved* saved = nullptr;

void require(bool condition) {
    if (!condition) __builtin_trap();
}

std::uintptr_t pageEnd(std::uintptr_t address) {
    return (address + kPage - 1) & ~(kPage - 1);
}

void findRegions(char* maps) {
    saved->regions[0].begin = pageEnd(syscall(SYS_brk, 0));
    saved->count = 2;
    char* rest = nullptr;
    for (char* line = strtok_r(maps, "\n", &rest); line != nullptr;
         line = strtok_r(nullptr, "\n", &rest)) {
        char* at = nullptr;
        const Region region{std::strtoul(line, &at, 16), std::strtoul(at + 1, &at, 16)};
        if (at[2] != 'w') continue;
        require(saved->count < kMostRegions);
        const bool isHeap = std::strstr(at, " [heap]") != nullptr;
        const bool isStack = std::strstr(at, " [stack]") != nullptr;
        if (isHeap && region.begin < saved->regions[0].begin) saved->regions[0] = region;
        if (!isHeap) saved->regions[isStack ? 1 : saved->count++] = region;
    }
}

__attribute__((noinline)) void prepare() {
    char maps[3 * kPage];
    const long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
    std::size_t size = 0;
    for (long got = 0; (got = syscall(SYS_read, file, maps + size, sizeof maps - size)) > 0;) {
        size += got;
    }
    require(size > 0 && size < sizeof maps);
    maps[size] = '\0';
    syscall(SYS_close, file);
    saved = static_cast<Saved*>(
        mmap(nullptr, sizeof(Saved), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    findRegions(maps);
    getcontext(&saved->rewinder);
    const long decoy = syscall(SYS_memfd_create, "", 0);
    require(syscall(SYS_ftruncate, decoy, kDecoySize) == 0);
    require(syscall(SYS_dup3, decoy, kDecoyInput, 0) == kDecoyInput);
    require(syscall(SYS_dup3, STDIN_FILENO, kRealInput, 0) == kRealInput);
    syscall(SYS_close, decoy);
    confine(kInPlaceRules);
}

void copyRegions(bool back) {
    char* at = saved->memory;
    for (int index = 0; index < saved->count; ++index) {
        const Region region = saved->regions[index];
        const std::size_t size = region.end - region.begin;
        require(size <= static_cast<std::size_t>(saved->memory + sizeof saved->memory - at));
        void* live = reinterpret_cast<void*>(region.begin);  // NOLINT(performance-no-int-to-ptr)
        std::memcpy(back ? live : at, back ? at : live, size);
        at += size;
    }
}

void rewindProgram() {
    syscall(SYS_brk, saved->heapEnd);
    copyRegions(true);
    saved->inCall = false;
    setcontext(&saved->program);
}

/// Runs after the program's own destructors.
__attribute__((destructor(101))) void endProgram() {
    if (std::getenv("GOLF_IN_PLACE") == nullptr || saved == nullptr) return;
    require(!saved->inCall);
    flushOutput();
    _exit(kEndedOutside);
}

}  // namespace

bool enterInPlace() {
    if (saved == nullptr) prepare();
    saved->inCall = true;
    getcontext(&saved->program);  // It returns again after the call.
    syscall(SYS_dup3, saved->inCall ? kDecoyInput : kRealInput, STDIN_FILENO, 0);
    if (!saved->inCall) return false;
    saved->heapEnd = syscall(SYS_brk, 0);
    saved->regions[0].end = pageEnd(saved->heapEnd);
    const auto frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    saved->regions[1].begin = frame - kStackBelow;
    copyRegions(false);
    return true;
}

void leaveInPlace() {
    require(syscall(SYS_lseek, kDecoyInput, 0, SEEK_CUR) == 0);
    saved->rewinder.uc_stack = {saved->rewinderStack, 0, sizeof saved->rewinderStack};
    makecontext(&saved->rewinder, rewindProgram, 0);
    setcontext(&saved->rewinder);
    __builtin_trap();
}

}  // namespace golf_proof
