#include "program.hpp"

#include <fcntl.h>
#include <linux/memfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>

#include <csignal>
#include <cstdlib>

#include "family.hpp"
#include "signals.hpp"

namespace golf {
namespace {

/// Most runs end within the first doze. A pseudo-terminal takes longer than a short one to fill.
constexpr double kFirstDoze = 0.005;
constexpr double kShortDoze = 0.001;
constexpr int kMostShortDozes = 50;
/// After more input than this at once, a program is likely to print for a while.
constexpr std::size_t kLongScript = 64;
constexpr std::size_t kChunk = 1 << 16;
/// The wait for a program that hardly gets a core ends after this many time limits, and a minute.
constexpr double kMostTimeLimits = 100;
constexpr double kMinute = 60;

void makePipe(Descriptor& reader, Descriptor& writer) {
    int ends[2];
    must(pipe2(ends, O_CLOEXEC), "cannot make a pipe");
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
}

void makeTerminal(Descriptor& reader, Descriptor& writer) {
    constexpr int kMode = O_RDWR | O_NOCTTY | O_CLOEXEC;
    const std::string failure = "cannot open a pseudo-terminal";
    reader = Descriptor(must(posix_openpt(kMode), failure));
    must(unlockpt(reader.number()), failure);
    writer = Descriptor(must(open(ptsname(reader.number()), kMode), failure));
    termios settings{};
    tcgetattr(writer.number(), &settings);
    cfmakeraw(&settings);
    tcsetattr(writer.number(), TCSANOW, &settings);
}

double toSeconds(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

Descriptor memoryFile(const std::string& data) {
    const std::string failure = "cannot hold a program's input in memory";
    Descriptor file(static_cast<int>(must(syscall(SYS_memfd_create, "", MFD_CLOEXEC), failure)));
    for (std::size_t at = 0; at < data.size();) {
        const auto offset = static_cast<off_t>(at);
        at += must(pwrite(file.number(), &data[at], data.size() - at, offset), failure);
    }
    return file;
}

}  // namespace

Program::Program(const Command& command, const std::vector<std::string>& moreArguments,
                 const std::string* input, Sandbox& sandbox)
    : limits_(command.limits) {
    Streams theirs;
    if (input != nullptr && !command.pipedInput) {
        theirs.input = memoryFile(*input);
    } else {
        makePipe(theirs.input, streams_.input);
    }
    if (input != nullptr) {
        makePipe(streams_.output, theirs.output);
    } else {
        makeTerminal(streams_.output, theirs.output);
        sandbox.allowTerminal(theirs.output);
    }
    makePipe(streams_.errors, theirs.errors);
    for (const Descriptor* ours : {&streams_.input, &streams_.output, &streams_.errors}) {
        if (ours->isOpen()) fcntl(ours->number(), F_SETFL, O_NONBLOCK);
    }
    if (input != nullptr && command.pipedInput) {
        unsent_ = *input;
        endInput();
    }
    pid_ = spawn(command, moreArguments, theirs, sandbox);
}

void Program::send(const std::string& data) {
    unsent_ += data;
    writeInput();
    if (data.size() > kLongScript) readAhead();
}

void Program::endInput() {
    inputEnds_ = true;
    writeInput();
}

void Program::writeInput() {
    if (!unsent_.empty()) {
        const ssize_t written = write(streams_.input.number(), unsent_.data(), unsent_.size());
        if (written >= 0 || errno != EAGAIN) {
            unsent_.erase(0, written < 0 ? unsent_.size() : written);
        }
    }
    if (inputEnds_ && unsent_.empty()) streams_.input.close();
}

/// Gives the program a moment to end undisturbed. Waking for each of its writes is slow.
void Program::doze(double seconds) {
    const double end = now() + seconds;
    for (double left = seconds; left > 0 && !isOver(); left = end - now()) {
        awaitEvents({}, left);
        noticeExit();
    }
}

/// Keeps the output flowing while the harness is busy elsewhere, until the program goes quiet.
void Program::readAhead() {
    int quiet = 0;
    for (int round = 0; round < kMostShortDozes && quiet < 3 && !isOver(); ++round) {
        const std::uint64_t before = printed_;
        doze(kShortDoze);
        pump(0);
        quiet = printed_ == before ? quiet + 1 : 0;
    }
}

std::string Program::read() {
    while (outcome_.output.empty() && !isOver()) pumpTimed();
    return std::exchange(outcome_.output, "");
}

std::string Program::readWithin(double seconds) {
    if (outcome_.output.empty() && !isOver()) pump(seconds);
    return std::exchange(outcome_.output, "");
}

Outcome Program::finish() {
    const double started = now();
    doze(kFirstDoze);
    stopwatch_.add(now() - started, 0);
    while (!isOver()) pumpTimed();
    return close();
}

Outcome Program::close() {
    if (!exited_) {
        kill(pid_, SIGKILL);  // Its id is not free until it has been waited for.
        wait4(pid_, &status_, 0, &usage_);
        endFamily();
    }
    stopwatch_.finish(toSeconds(usage_.ru_utime) + toSeconds(usage_.ru_stime));
    const bool signalled = WIFSIGNALED(status_);
    outcome_.code = signalled ? WTERMSIG(status_) : WEXITSTATUS(status_);
    const bool stopped = !exited_ && signalled && outcome_.code == SIGKILL;
    outcome_.ending = signalled ? Ending::Signalled : Ending::Exited;
    if (stopped || limit_ != Ending::Stopped) outcome_.ending = limit_;
    outcome_.peakMemory = usage_.ru_maxrss * 1024;
    outcome_.seconds = stopwatch_.charged();
    outcome_.secondsAsleep = stopwatch_.asleep();
    return std::move(outcome_);
}

/// Reads once from a stream, and says whether there was anything.
bool Program::take(Descriptor& stream) {
    static char buffer[kChunk];
    if (!stream.isOpen()) return false;
    ssize_t got = ::read(stream.number(), buffer, sizeof buffer);
    // A pseudo-terminal ends with this error. The kernel looks for data before it looks for the
    // end, so it can miss what a program wrote in between. A second read finds that.
    if (got < 0 && errno == EIO) got = ::read(stream.number(), buffer, sizeof buffer);
    if (got <= 0) {
        if (got == 0 || errno != EAGAIN) stream.close();
        return false;
    }
    if (&stream == &streams_.output) {
        outcome_.output.append(buffer, got);
        printed_ += got;
        if (printed_ > limits_.output) limit_ = Ending::TooMuchOutput;
    } else if (outcome_.errors.size() < limits_.errors) {
        outcome_.errors.append(buffer, got);
    }
    return true;
}

void Program::pump(double seconds) {
    awaitEvents({{streams_.output.number(), POLLIN, 0},
                 {streams_.errors.number(), POLLIN, 0},
                 {unsent_.empty() ? -1 : streams_.input.number(), POLLOUT, 0}},
                seconds);
    writeInput();
    const std::uint64_t enough = printed_ + kChunk;
    while (take(streams_.output) && printed_ < enough) {
    }
    take(streams_.errors);
    noticeExit();
}

void Program::pumpTimed() {
    const double started = now();
    const std::uint64_t before = printed_;
    pump(Stopwatch::kTick);
    stopwatch_.add(now() - started, printed_ - before);
    if (printed_ > before) atLastOutput_ = stopwatch_;
    if (isOver()) return;
    if (stopwatch_.charged() >= limits_.seconds) {
        limit_ = Ending::OutOfTime;
    } else if (limits_.silence > 0 && stopwatch_.chargedSince(atLastOutput_) >= limits_.silence) {
        limit_ = Ending::Silent;
    } else if (stopwatch_.waited() > kMostTimeLimits * limits_.seconds + kMinute) {
        throw Trouble{"the machine is too busy: a program got under 1% of a core"};
    }
}

/// If the program has ended, ends its children, and takes what it left unread.
void Program::noticeExit() {
    if (exited_ || wait4(pid_, &status_, WNOHANG, &usage_) != pid_) return;
    exited_ = true;
    endFamily();
    while (limit_ == Ending::Stopped && take(streams_.output)) {
    }
    take(streams_.errors);
}

}  // namespace golf
