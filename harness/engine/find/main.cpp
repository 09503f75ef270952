// The engine's second program, the formula finder. The request is a record SECONDS THREADS MATCH
// MODULUS NAME..., and then a record INPUT... OUTPUT for each pair.
//
// It sends `found TEXT` for each better formula, `complete LENGTH` as the full search goes on, and
// `exhausted` if it ends before its time.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <thread>

#include "find/finder.hpp"
#include "wire/wire.hpp"

namespace {

using namespace golf::find;

constexpr double kBankShare = 0.4;  // Of the time.
constexpr double kLevelGrowth = 6;  // A length takes at least this much longer than all before it.

Table tableFrom(const golf::Records& request) {
    const std::map<std::string, Match> matches{{"exact", Match::Exact},
                                               {"truthy", Match::Truthy},
                                               {"mod", Match::Modulo},
                                               {"distinct", Match::Distinct}};
    const golf::Record& words = request.at(0);
    std::vector<Pair> pairs;
    for (auto record = request.begin() + 1; record != request.end(); ++record) {
        Pair& pair = pairs.emplace_back();
        for (const std::string& number : *record) pair.inputs.push_back(std::stoi(number));
        pair.output = pair.inputs.back();
        pair.inputs.pop_back();
    }
    return {{words.begin() + 4, words.end()}, pairs, matches.at(words[2]), std::stoi(words[3])};
}

void run(const golf::Records& request) {
    const golf::Record& words = request.at(0);
    using Seconds = std::chrono::duration<double>;
    const auto started = std::chrono::steady_clock::now();
    const Seconds budget(std::min(std::stod(words.at(0)), 1e9));
    const auto spent = [&] { return Seconds(std::chrono::steady_clock::now() - started) / budget; };
    const Table table = tableFrom(request);
    Race race(table, [](const std::string& text) { golf::send({"found", text}); });
    race.offer(table.chainOfTests());

    // The process ends at once, because freeing the bank would only take time.
    std::thread([budget] {
        std::this_thread::sleep_for(budget);
        flockfile(stdout);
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
        golf::send({"complete", std::to_string(length)});
    });
    golf::send({"exhausted"});
    std::_Exit(0);
}

}  // namespace

int main() {
    return golf::serve(run);
}
