// The formula finder's command line.
//
//   find SECONDS THREADS MATCH MODULUS NAME... -- INPUT... OUTPUT [INPUT... OUTPUT]...
//
// It prints `found TEXT` for each better formula, `complete LENGTH` as the full search goes on, and
// `exhausted` if it ends before its time. It also ends when its standard input does.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <thread>

#include "find/finder.hpp"

namespace {

using namespace golf::find;

constexpr double kBankShare = 0.4;  // Of the time.
constexpr double kLevelGrowth = 6;  // A length takes at least this much longer than all before it.

Table tableFrom(const std::vector<std::string>& words) {
    const std::map<std::string, Match> matches{{"exact", Match::Exact},
                                               {"truthy", Match::Truthy},
                                               {"mod", Match::Modulo},
                                               {"distinct", Match::Distinct}};
    std::vector<std::string> names;
    std::size_t at = 4;
    while (words.at(at) != "--") names.push_back(words[at++]);
    std::vector<Pair> pairs;
    while (++at < words.size()) {
        Pair& pair = pairs.emplace_back();
        while (pair.inputs.size() < names.size()) pair.inputs.push_back(std::stoi(words.at(at++)));
        pair.output = std::stoi(words.at(at));
    }
    return {names, pairs, matches.at(words[2]), std::stoi(words[3])};
}

void say(const std::string& line) {
    std::fputs((line + "\n").c_str(), stdout);
    std::fflush(stdout);
}

void run(const std::vector<std::string>& words) {
    using Seconds = std::chrono::duration<double>;
    const auto started = std::chrono::steady_clock::now();
    const Seconds budget(std::min(std::stod(words.at(0)), 1e9));
    const auto spent = [&] { return Seconds(std::chrono::steady_clock::now() - started) / budget; };
    const Table table = tableFrom(words);
    Race race(table, [](const std::string& text) { say("found " + text); });
    race.offer(table.chainOfTests());

    // The process ends at once, because freeing the bank would only take time.
    std::thread([budget] {
        std::this_thread::sleep_for(budget);
        flockfile(stdout);
        std::_Exit(0);
    }).detach();
    std::thread([] {
        while (std::getchar() != EOF) continue;
        std::_Exit(0);
    }).detach();

    std::atomic<double> lastLevel{0};
    Effort effort;
    effort.threads = std::stoi(words[1]);
    effort.bankIsEnough = [&](int) {
        return spent() > kBankShare || lastLevel * kLevelGrowth > kBankShare;
    };
    findFormulas(race, effort, [&](int length) {
        lastLevel = spent();
        say("complete " + std::to_string(length));
    });
    say("exhausted");
    std::_Exit(0);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
