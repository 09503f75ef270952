// The runner starts programs under their limits, one at a time, and ends what they leave. The
// harness starts one runner for each program that it wants at once.
//
//     runner FOLDER
//
// Its first reply is the path of a new scratch folder inside FOLDER. When its input ends, as it
// does when the harness is killed, it kills its program and removes that folder.
#include <fcntl.h>

#include <ctime>
#include <optional>

#include "family.hpp"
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

/// A path that has no space or colon, which LD_PRELOAD could not hold.
std::string pathOf(const Descriptor& file) {
    return "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(file.number());
}

class Server {
  public:
    explicit Server(const std::string& parent) : scratch_(parent) {}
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
        if (command.folder.empty()) command.folder = scratch_.runFolder();
        libraries_.clear();
        std::string preload = "LD_PRELOAD=";
        for (const std::string& path : request.list()) {
            libraries_.emplace_back(must(open(path.c_str(), O_RDONLY | O_CLOEXEC), path));
            preload += pathOf(libraries_.back()) + " ";
        }
        if (!libraries_.empty()) {
            command.environment.push_back(preload);
            command.environment.push_back("GOLF_CLOCK=" + pathOf(clock_));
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
            report(Program(command, arguments, &input).finish(), reply);
        } while (request.hasMore() && now() < deadline && reply.size() < kReplySize);
        reply.send();
    }

    /// The request holds a command and, unless the program is interactive, its input.
    void start(Request& request) {
        const Command command = commandIn(request);
        const bool interactive = !request.hasMore();
        const std::string input = interactive ? "" : request.text();
        program_.emplace(command, std::vector<std::string>(), interactive ? nullptr : &input);
    }

    /// A negative wait means one under the time limit.
    void read(double wait) {
        const std::string output = wait < 0 ? program_->read() : program_->readWithin(wait);
        Reply().number(program_->isOver() ? 1 : 0).bytes(output).send();
    }

    /// Makes helpers/clock.cpp show `date`, in seconds since 1970.
    void setClock(std::int64_t date) {
        timespec real{};
        clock_gettime(CLOCK_REALTIME, &real);
        const std::int64_t offset = (date - real.tv_sec) * 1'000'000'000 - real.tv_nsec;
        must(pwrite(clock_.number(), &offset, sizeof offset, 0), "cannot set a program's clock");
    }

    void report(const Outcome& outcome, Reply& reply) {
        scratch_.clearRunFolder();
        reply.number(static_cast<int>(outcome.ending)).number(outcome.code);
        reply.number(outcome.peakMemory).seconds(outcome.seconds).seconds(outcome.secondsAsleep);
        for (const std::string* text : {&outcome.output, &outcome.errors}) {
            reply.number(static_cast<std::int64_t>(text->size()));
        }
        reply.bytes(outcome.output).bytes(outcome.errors);
    }

    Scratch scratch_;
    Descriptor clock_ = memoryFile("");
    std::vector<Descriptor> libraries_;
    std::optional<Program> program_;
};

}  // namespace
}  // namespace golf

int main(int count, char** arguments) {
    if (count != 2) return 2;
    try {
        setsid();  // It must outlive a kill of the harness's whole job, to clean up.
        golf::takeOverSignals();
        golf::adoptOrphans();
        golf::Server(arguments[1]).serve();
    } catch (const golf::Trouble& trouble) {
        golf::Reply(true).bytes(trouble.message).send();
        return 1;
    } catch (const golf::Dismissed&) {
        return 0;
    }
}
