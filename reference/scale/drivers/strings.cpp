// Follows an answer that defines f(left, right), which takes two C strings and prints the drawing.
// A function must be reusable, so f is called three times in a process. The lengths of the strings
// pick the call that gets them and is judged; the output of the other two is thrown away.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <iostream>

namespace golf_driver {

constexpr int kCalls = 3;
constexpr int kLineSize = 64;

void readLine(char* line) {
    if (std::fgets(line, kLineSize, stdin) != nullptr) line[std::strcspn(line, "\n")] = '\0';
}

void sendOutputTo(int descriptor) {
    std::cout.flush();
    std::fflush(stdout);
    dup2(descriptor, STDOUT_FILENO);
}

}  // namespace golf_driver

int main() {
    char golfPairs[golf_driver::kCalls][2][golf_driver::kLineSize] = {
        {"A FULL PAN, heavier than most!", "light"}, {"1", "The other way round"}, {"tie", "00"}};
    char golfInput[2][golf_driver::kLineSize] = {};
    for (char* golfLine : golfInput) golf_driver::readLine(golfLine);
    const auto golfJudged =
        (std::strlen(golfInput[0]) + std::strlen(golfInput[1])) % golf_driver::kCalls;
    std::memcpy(golfPairs[golfJudged], golfInput, sizeof golfInput);
    const int golfOutput = dup(STDOUT_FILENO);
    const int golfNowhere = open("/dev/null", O_WRONLY);
    for (auto& golfPair : golfPairs) {
        golf_driver::sendOutputTo(&golfPair == &golfPairs[golfJudged] ? golfOutput : golfNowhere);
        f(&golfPair[0][0], &golfPair[1][0]);
    }
}
