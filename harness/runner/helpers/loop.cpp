// Preloaded to run a program on thousands of inputs, for the shrinker. No verdict comes from it.
//
// A child calls main for one job after another, and puts the program's memory back in between. If
// the child dies, its job is reported and another child goes on. Standard input holds a Request and
// its jobs; standard output gets the number of Reports, those, and then all that the runs printed.
// See golfbench/oracle/loop.py. It spares every system call that it can, since those cost the most.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include "coverage.hpp"
#include "start.hpp"

/// Newer headers of glibc give sscanf a name that musl lacks.
int scanText(const char* text, const char* format, ...) __asm__("sscanf");

namespace {

using Number = std::int64_t;

struct Request {
    Number jobs, microseconds;
    /// It bounds the input too.
    Number outputLimit;
    Number mostBlocks;
    /// It stops after so many runs that ended by a signal.
    Number mostDeaths;
    /// 1 gives each job a child of its own, which suits any program.
    Number jobsForAChild;
};

/// Its input follows it, and then its arguments, each with a NUL after it.
struct Job {
    /// The program finds this just before its arguments. A batch of candidates picks one by it.
    Number pick;
    Number inputSize, argumentsSize;
};

struct Report {
    Number status, blocks, isNew;
    /// Where its output ends, among that of all the runs.
    Number outputEnd;
};

constexpr int kReports = 200;
constexpr int kInput = 201;
constexpr int kOutput = 202;
constexpr int kMostRegions = 128;
/// A fork is quicker than putting back more than this.
constexpr std::size_t kMostMemory = 1 << 20;
constexpr std::size_t kMostArguments = 1 << 16;
/// A child that sleeps is ended by the clock, after this long and ten times its CPU time.
constexpr int kLongestWait = 10;
constexpr Number kMillion = 1'000'000;

/// In a shared mapping, which is neither put back nor lost when a child dies.
struct Progress {
    Coverage coverage;
    std::size_t next;
    Number done, inputSize, printed, mostPrinted;
    bool running;
    int status;
    std::jmp_buf resume;
    bool resumes;
    struct {
        char *begin, *end;
    } regions[kMostRegions];
    int regionCount;
    void* heapEnd;
    char memory[kMostMemory];
    char* words[kMostArguments];
    char buffer[1 << 16];
};

Main programMain = nullptr;
Progress* progress = nullptr;
Request request;
char* jobs = nullptr;
Report* reports = nullptr;

/// Finds the private memory that can be written, but for the stack. False if there is too much.
bool findRegions() {
    const int file = open("/proc/self/maps", O_RDONLY);
    std::size_t size = 0;
    char* const text = progress->buffer;
    for (long got = 0; (got = read(file, text + size, sizeof progress->buffer - 1 - size)) > 0;) {
        size += got;
    }
    close(file);
    text[size] = '\0';
    std::size_t total = 0;
    progress->regionCount = 0;
    for (char *line = text, *end = nullptr; (end = std::strchr(line, '\n')) != nullptr;
         line = end + 1) {
        *end = '\0';
        void* from = nullptr;
        void* to = nullptr;
        char mode[5] = {};
        scanText(line, "%p-%p %4s", &from, &to, mode);
        const bool ours = from == jobs || std::strstr(line, " [stack]") != nullptr;
        if (mode[1] != 'w' || mode[3] != 'p' || ours) continue;
        total += static_cast<char*>(to) - static_cast<char*>(from);
        if (progress->regionCount == kMostRegions || total > kMostMemory) return false;
        progress->regions[progress->regionCount++] = {static_cast<char*>(from),
                                                      static_cast<char*>(to)};
    }
    progress->heapEnd = sbrk(0);
    return size > 0;
}

void copyRegions(bool back) {
    Progress& kept = *progress;
    char* at = kept.memory;
    if (back && sbrk(0) != kept.heapEnd) syscall(SYS_brk, kept.heapEnd);
    for (int index = 0; index < kept.regionCount; ++index) {
        const auto [begin, end] = kept.regions[index];
        std::memcpy(back ? begin : at, back ? at : begin, end - begin);
        at += end - begin;
    }
}

/// Leaves the next run room for at least the output limit, and at most twice that.
void limitOutput() {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = progress->mostPrinted = progress->printed + 2 * request.outputLimit;
    setrlimit(RLIMIT_FSIZE, &limit);
}

[[noreturn]] void runJob(char** environment) {
    Job job{};
    std::memcpy(&job, jobs + progress->next, sizeof job);
    char* const input = jobs + progress->next + sizeof job;
    char* const end = input + job.inputSize + job.argumentsSize;
    progress->next = end - jobs;
    if (progress->printed + request.outputLimit > progress->mostPrinted) limitOutput();
    if (job.inputSize < progress->inputSize) ftruncate(kInput, job.inputSize);
    if ((progress->inputSize = job.inputSize) > 0) {
        pwrite(kInput, input, job.inputSize, 0);
        lseek(kInput, 0, SEEK_SET);
    }
    std::memcpy(progress->words, &job.pick, sizeof job.pick);
    char** const arguments = progress->words + 1;
    int count = 0;
    for (char* at = input + job.inputSize; at < end; at += std::strlen(at) + 1) {
        arguments[count++] = at;
    }
    arguments[count] = nullptr;
    coverage->beginRun();
    progress->running = true;
    const itimerval time{{}, {request.microseconds / kMillion, request.microseconds % kMillion}};
    setitimer(ITIMER_PROF, &time, nullptr);
    std::exit(progress->status = programMain(count, arguments, environment));
}

void report(int status) {
    coverage->endRun();
    progress->printed = lseek(kOutput, 0, SEEK_END);
    reports[progress->done++] = {status, coverage->blocks, coverage->isNew ? 1 : 0,
                                 progress->printed};
    progress->running = false;
}

void send(const void* bytes, std::size_t size) {
    for (long sent = 0; size > 0 && (sent = write(kReports, bytes, size)) > 0; size -= sent) {
        bytes = static_cast<const char*>(bytes) + sent;
    }
}

[[noreturn]] void work(char** environment) {
    dup2(kInput, STDIN_FILENO);
    dup2(kOutput, STDOUT_FILENO);
    limitOutput();
    alarm(kLongestWait + 10 * request.jobsForAChild * request.microseconds / kMillion);
    const Number last = progress->done + request.jobsForAChild;
    progress->resumes = request.jobsForAChild > 1 && findRegions();
    if (progress->resumes) copyRegions(false);
    if (_setjmp(progress->resume) != 0) {
        report(W_EXITCODE(progress->status & 0xff, 0));
        if (progress->done == last || progress->done == request.jobs) _exit(0);
        copyRegions(true);
    }
    progress->status = 0;  // What it gives to exit is not seen.
    runJob(environment);
}

/// This runs after the program's own destructors.
__attribute__((destructor)) void resume() {
    if (progress == nullptr || !progress->resumes || getppid() != getpgrp()) return;
    std::fflush(nullptr);
    _longjmp(progress->resume, 1);
}

int supervise(int /*count*/, char** /*arguments*/, char** environment) {
    unsetenv("LD_PRELOAD");  // A program that it starts is not to loop.
    constexpr int kShared = MAP_SHARED | MAP_ANONYMOUS;
    const auto mapped = [](std::size_t size, int flags, int file) {
        return mmap(nullptr, size, PROT_READ | PROT_WRITE, flags, file, 0);
    };
    jobs = static_cast<char*>(mapped(lseek(STDIN_FILENO, 0, SEEK_END), MAP_PRIVATE, STDIN_FILENO));
    progress = static_cast<Progress*>(mapped(sizeof(Progress), kShared, -1));
    std::memcpy(&request, jobs, sizeof request);
    progress->next = sizeof request;
    coverage = &progress->coverage;
    coverage->mostBlocks = request.mostBlocks;
    dup2(STDOUT_FILENO, kReports);
    for (const int number : {kInput, kOutput}) {
        const auto file = static_cast<int>(syscall(SYS_memfd_create, "", 0));
        dup2(file, number);
        close(file);
    }
    reports = static_cast<Report*>(mapped(request.jobs * sizeof(Report) + 1, kShared, -1));
    void* volatile block = std::malloc(1);  // Or each run would make the heap anew.
    std::free(block);
    for (Number deaths = 0; progress->done < request.jobs && deaths < request.mostDeaths;) {
        const Number before = progress->done;
        const pid_t child = fork();
        if (child == 0) work(environment);
        int status = 0;
        if (waitpid(child, &status, 0) != child) break;
        deaths += progress->running && WIFSIGNALED(status) ? 1 : 0;
        if (progress->running) report(status);
        if (progress->done == before) break;
    }
    send(&progress->done, sizeof progress->done);
    send(reports, progress->done * sizeof(Report));
    send(mapped(progress->printed, MAP_PRIVATE, kOutput), progress->printed);
    _exit(0);
}

}  // namespace

Main inPlaceOf(Main main) {
    programMain = main;
    return supervise;
}
