#include "find/race.hpp"

#include <future>

namespace golf::find {

void Race::offer(const Formula& formula) {
    if (!table_.accepts(formula)) return;
    const Formula tidy = folded(formula);
    const std::string text = textOf(table_.accepts(tidy) ? tidy : formula);
    const std::lock_guard lock(announcing_);
    if (static_cast<int>(text.size()) >= best_) return;
    best_ = static_cast<int>(text.size());
    announce_(text);
}

void inParallel(int threads, const std::function<void(int)>& work) {
    std::vector<std::future<void>> others;
    for (int i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, work, i));
    work(0);
    for (auto& other : others) other.get();
}

void shareOut(int threads, std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next{0};
    inParallel(threads, [&](int) {
        for (std::size_t number = next++; number < count; number = next++) work(number);
    });
}

}  // namespace golf::find
