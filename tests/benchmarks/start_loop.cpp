// The baseline for running cases: starts a program many times on several cores, with no input,
// output, environment, limits or judging.
//
//     start_loop PROGRAM COUNT JOBS
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

namespace {

bool runOnce(char** program) {
    const pid_t child = vfork();  // NOLINT(clang-analyzer-security.insecureAPI.vfork)
    if (child == 0) {
        execve(program[0], program, program + 1);
        _exit(1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0;
}

}  // namespace

int main(int count, char** arguments) {
    if (count != 4) return 2;
    const long runs = std::atol(arguments[2]);
    const long jobs = std::atol(arguments[3]);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    for (long job = 0; job < jobs; ++job) {
        if (fork() != 0) continue;
        char* program[] = {arguments[1], nullptr};
        for (long run = job; run < runs; run += jobs) {
            if (!runOnce(program)) return 1;
        }
        return 0;
    }
    int failures = 0;
    for (int status = 0; wait(&status) > 0;) failures += status == 0 ? 0 : 1;
    return failures;
}
