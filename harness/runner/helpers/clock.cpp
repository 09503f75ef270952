// Preloaded into an interactive run, so that each launch sees a date of its own.
// GOLF_CLOCK names a file that holds an offset from the real clock, in nanoseconds; the runner
// rewrites it to move the clock on. Nothing runs at start-up, which leaves the stack as it was.
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <ctime>

namespace {

constexpr std::int64_t kNanosecondsPerSecond = 1'000'000'000;
constexpr long kNanosecondsPerMicrosecond = 1000;

/// The shifted seconds with the real fraction, so that the fraction stays a source of chance.
timespec shiftedNow() {
    timespec now{};
    syscall(SYS_clock_gettime, CLOCK_REALTIME, &now);
    std::int64_t offset = 0;
    const char* path = std::getenv("GOLF_CLOCK");
    const long file = path == nullptr ? -1 : syscall(SYS_openat, AT_FDCWD, path, O_RDONLY);
    if (file >= 0) {
        syscall(SYS_read, file, &offset, sizeof offset);
        syscall(SYS_close, file);
    }
    now.tv_sec =
        (now.tv_sec * kNanosecondsPerSecond + now.tv_nsec + offset) / kNanosecondsPerSecond;
    return now;
}

}  // namespace

// The assembler names replace the C library's functions without repeating their declarations,
// which differ from one version of it to the next.
time_t shiftedTime(time_t* result) __asm__("time");
int shiftedTimeOfDay(timeval* result, void* zone) __asm__("gettimeofday");
int shiftedClock(clockid_t clock, timespec* result) __asm__("clock_gettime");
int shiftedTimespec(timespec* result, int base) __asm__("timespec_get");

time_t shiftedTime(time_t* result) {
    const time_t now = shiftedNow().tv_sec;
    if (result != nullptr) *result = now;
    return now;
}

int shiftedTimeOfDay(timeval* result, void* /*zone*/) {
    const timespec now = shiftedNow();
    if (result != nullptr) *result = {now.tv_sec, now.tv_nsec / kNanosecondsPerMicrosecond};
    return 0;
}

int shiftedClock(clockid_t clock, timespec* result) {
    if (clock != CLOCK_REALTIME) return static_cast<int>(syscall(SYS_clock_gettime, clock, result));
    *result = shiftedNow();
    return 0;
}

int shiftedTimespec(timespec* result, int base) {
    *result = shiftedNow();
    return base;
}
