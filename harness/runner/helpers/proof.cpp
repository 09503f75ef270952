// Linked into a variant's proof build: runs each print call so that only its output lasts.
// GOLF_IOSTREAM is defined for a variant that uses the C++ streams; loading them into any other
// would change what it finds on its stack.
#include "proof.hpp"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "confine.hpp"

namespace {

/// How many print calls this process is inside; 0 in the program itself.
GOLF_OUT_OF_REACH int depth = 0;

bool inPlace() {
    return std::getenv("GOLF_IN_PLACE") != nullptr;
}

}  // namespace

int golf_proof_enter() {
    if (depth > 0) return ++depth;
    const int savedErrno = errno;
    golf_proof::flushOutput();
    const bool entered = inPlace() ? golf_proof::enterInPlace() : golf_proof::enterCopy();
    if (entered) {
        depth = 1;
        golf_proof::dropBufferedInput();
    }
    errno = savedErrno;
    return depth;
}

int golf_proof_leave() {
    if (--depth > 0) return 0;
    golf_proof::flushOutput();
    if (inPlace()) golf_proof::leaveInPlace();
    golf_proof::leaveCopy();
}

void golf_proof_require_copy() {
    if (depth == 0) golf_proof::fail(golf_proof::kRunsOutside);
}

/// Shared memory would outlive the copy, so the variant's mappings are all private.
long privateMap(void* at, std::size_t size, int protection, int flags, int file,
                off_t offset) __asm__("mmap") __attribute__((weak));

long privateMap(void* at, std::size_t size, int protection, int flags, int file, off_t offset) {
    return syscall(SYS_mmap, at, size, protection, (flags & ~MAP_SHARED) | MAP_PRIVATE, file,
                   offset);
}
