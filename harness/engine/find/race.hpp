// What the searches share: the question, the best answer so far, and the time that is left.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "find/table.hpp"

namespace golf::find {

class Race {
  public:
    using Announce = std::function<void(const std::string&)>;

    // Only formulas shorter than `length` count.
    Race(const Table& table, Announce announce, int length = INT_MAX)
        : table_(table), announce_(std::move(announce)), best_(length) {}

    [[nodiscard]] const Table& table() const { return table_; }
    // The length to beat.
    [[nodiscard]] int best() const { return best_.load(std::memory_order_relaxed); }
    [[nodiscard]] bool over() const { return over_.load(std::memory_order_relaxed); }
    // Whether a formula of this length is still worth looking for.
    [[nodiscard]] bool wants(int length) const { return length < best() && !over(); }

    void end() { over_ = true; }
    // Announces the formula if it is right and shorter than the best.
    void offer(const Formula& formula);

  private:
    const Table& table_;
    Announce announce_;
    std::mutex announcing_;
    std::atomic<int> best_;
    std::atomic<bool> over_{false};
};

// Runs `work` on that many threads, and passes on the first exception.
void inParallel(int threads, const std::function<void(int)>& work);
// Shares the numbers below `count` among that many threads.
void shareOut(int threads, std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace golf::find
