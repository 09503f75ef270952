// A running program: its input, its output, its time and its end.
#pragma once

#include <sys/resource.h>

#include "spawn.hpp"
#include "stopwatch.hpp"

namespace golf {

/// These numbers are part of the replies.
enum class Ending { Exited, Signalled, Stopped, OutOfTime, Silent, TooMuchOutput };

struct Outcome {
    Ending ending = Ending::Stopped;
    /// The exit status, or the signal.
    int code = 0;
    std::int64_t peakMemory = 0;
    double seconds = 0;
    double secondsAsleep = 0;
    /// What `read` has not returned already.
    std::string output;
    std::string errors;
};

class Program {
  public:
    /// With `input`, standard input is as the command says, and output is a pipe. With null,
    /// the program is interactive: input is a pipe, and output is a raw pseudo-terminal.
    Program(const Command& command, const std::vector<std::string>& moreArguments,
            const std::string* input, Sandbox& sandbox);

    void send(const std::string& data);
    /// Closes the input, once all that was sent is in the pipe.
    void endInput();
    /// Waits for more output, under the time limit. Returns nothing once the program is over.
    std::string read();
    /// Like `read`, but gives up after `seconds`, and is not timed.
    std::string readWithin(double seconds);
    [[nodiscard]] bool isOver() const { return exited_ || limit_ != Ending::Stopped; }

    /// Waits until the program is over, then closes it.
    Outcome finish();
    /// Stops the program, if it still runs, and all that it started.
    Outcome close();

  private:
    void doze(double seconds);
    void readAhead();
    void writeInput();
    bool take(Descriptor& stream);
    void pump(double seconds);
    void pumpTimed();
    void noticeExit();

    Limits limits_;
    pid_t pid_ = 0;
    Streams streams_;
    std::string unsent_;
    bool inputEnds_ = false;
    bool exited_ = false;
    int status_ = 0;
    rusage usage_{};
    /// The limit that it exceeded; Stopped for none.
    Ending limit_ = Ending::Stopped;
    std::uint64_t printed_ = 0;
    Outcome outcome_;
    Stopwatch stopwatch_;
    Stopwatch atLastOutput_;
};

}  // namespace golf
