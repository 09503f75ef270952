// The runner starts programs under their limits, one at a time, and ends what they leave. The
// harness starts one runner for each program that it wants at once.
//
//     runner GUARD FOLDER
//     runner GUARD FOLDER PROGRAM [ARGUMENT...]    hands the terminal over to that program
//
// GUARD is a number from sandbox.hpp. Its first reply is the path of a new scratch folder inside
// FOLDER. When its input ends, as it does when the harness is killed, it kills its program and
// removes that folder.
#include <fcntl.h>
#include <sys/stat.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <optional>

#include "family.hpp"
#include "hand_over.hpp"
#include "program.hpp"
#include "scratch.hpp"
#include "signals.hpp"
#include "wire.hpp"

namespace golf {
namespace {

/// The first field of a request. Only Run, Read and Close have a reply.
enum class Order { Run, Start, Send, SetClock, EndInput, Read, Close };

/// A reply to Run leaves early, without the remaining cases, once it is this old or this large.
constexpr double kReplySeconds = 0.1;
constexpr std::size_t kReplySize = 1 << 20;

/// A program must not inherit a file that the user's shell has left open.
void closeInherited() {
    for (const std::string& name : namesIn("/proc/self/fd")) {
        if (const int number = std::atoi(name.c_str()); number > STDERR_FILENO) close(number);
    }
}

class Server {
  public:
    Server(Guard guard, const std::string& parent) : scratch_(parent), sandbox_(guard) {}
    Server(const Server&) = delete;
    ~Server() { endFamily(); }

    [[noreturn]] void serve() {
        Reply().bytes(scratch_.root()).send();
        for (;;) {
            Request request = Request::receive();
            obey(static_cast<Order>(request.number()), request);
        }
    }

  private:
    void obey(Order order, Request& request) {
        switch (order) {
            case Order::Run:
                return runCases(request);
            case Order::Start:
                return start(request);
            case Order::Send:
                return program_->send(request.text());
            case Order::SetClock:
                return setClock(request.number());
            case Order::EndInput:
                return program_->endInput();
            case Order::Read:
                return read(request.seconds());
            case Order::Close:
                Reply reply;
                report(program_->close(), reply);
                program_.reset();
                return reply.send();
        }
    }

    Command commandIn(Request& request) {
        Command command{request.text(), request.list(), request.list(), request.text(), {}};
        command.limits.seconds = request.seconds();
        command.limits.silence = request.seconds();
        Limits& limits = command.limits;
        for (std::uint64_t* size :
             {&limits.memory, &limits.output, &limits.fileSize, &limits.stack, &limits.errors}) {
            *size = request.number();
        }
        command.pipedInput = request.number() != 0;
        if (command.folder.empty()) command.folder = scratch_.runFolder();
        sandbox_.setFolder(command.folder);
        std::string preload;
        for (const std::string& path : request.list()) preload += scratch_.linkTo(path) + " ";
        if (!preload.empty()) {
            command.environment.push_back("LD_PRELOAD=" + preload);
            command.environment.push_back("GOLF_CLOCK=" + clockPath());
        }
        return command;
    }

    /// The request holds a command, and then the arguments and the input of each case.
    void runCases(Request& request) {
        const Command command = commandIn(request);
        const double deadline = now() + kReplySeconds;
        Reply reply;
        do {
            const std::vector<std::string> arguments = request.list();
            const std::string input = request.text();
            report(Program(command, arguments, &input, sandbox_).finish(), reply);
        } while (request.hasMore() && now() < deadline && reply.size() < kReplySize);
        reply.send();
    }

    /// The request holds a command and, unless the program is interactive, its input.
    void start(Request& request) {
        const Command command = commandIn(request);
        const bool interactive = !request.hasMore();
        const std::string input = interactive ? "" : request.text();
        program_.emplace(command, std::vector<std::string>(), interactive ? nullptr : &input,
                         sandbox_);
    }

    /// A negative wait means one under the time limit.
    void read(double wait) {
        const std::string output = wait < 0 ? program_->read() : program_->readWithin(wait);
        Reply().number(program_->isOver() ? 1 : 0).bytes(output).send();
    }

    [[nodiscard]] std::string clockPath() const { return scratch_.root() + "/clock"; }

    /// Makes helpers/clock.cpp show `date`, in seconds since 1970.
    void setClock(std::int64_t date) {
        timespec real{};
        clock_gettime(CLOCK_REALTIME, &real);
        const std::int64_t offset = (date - real.tv_sec) * 1'000'000'000 - real.tv_nsec;
        if (!clock_.isOpen()) {
            clock_ = Descriptor(open(clockPath().c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRWXU));
        }
        must(pwrite(clock_.number(), &offset, sizeof offset, 0), "cannot set a program's clock");
    }

    void report(const Outcome& outcome, Reply& reply) {
        if (sandbox_.mayHaveWritten()) scratch_.clearRunFolder();
        const std::string denial = sandbox_.takeDenial();
        reply.number(static_cast<int>(outcome.ending)).number(outcome.code);
        reply.number(outcome.peakMemory).seconds(outcome.seconds).seconds(outcome.secondsAsleep);
        for (const std::string* text : {&outcome.output, &outcome.errors, &denial}) {
            reply.number(static_cast<std::int64_t>(text->size()));
        }
        reply.bytes(outcome.output).bytes(outcome.errors).bytes(denial);
    }

    Scratch scratch_;
    Sandbox sandbox_;
    Descriptor clock_;
    std::optional<Program> program_;
};

}  // namespace
}  // namespace golf

int main(int count, char** arguments) {
    if (count < 3) return 2;
    const auto guard = static_cast<golf::Guard>(std::atoi(arguments[1]));
    const std::vector<std::string> program(arguments + 3, arguments + count);
    try {
        golf::closeInherited();
        golf::adoptOrphans();
        if (!program.empty()) return golf::handOver(program, guard, arguments[2]);
        setsid();  // It must outlive a kill of the harness's whole job, to clean up.
        golf::takeOverSignals();
        golf::Server(guard, arguments[2]).serve();
    } catch (const golf::Trouble& trouble) {
        if (program.empty()) golf::Reply(true).bytes(trouble.message).send();
        if (!program.empty()) std::fprintf(stderr, "golf: %s\n", trouble.message.c_str());
        return 2;
    } catch (const golf::Dismissed&) {
        return 0;
    }
}
