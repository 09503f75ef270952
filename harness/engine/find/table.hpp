// The question: inputs, their outputs, and how closely a formula must match them.
#pragma once

#include "find/formula.hpp"

namespace golf::find {

enum class Match : std::uint8_t { Exact, Truthy, Modulo, Distinct };

struct Pair {
    std::vector<int> inputs;
    int output;
};

class Table {
  public:
    Table(std::vector<std::string> names, std::vector<Pair> pairs, Match match = Match::Exact,
          int modulus = 0);

    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    // Different outputs come first, so that a wrong formula fails early. Each output is the least
    // that matches: 0 or 1 for Truthy, a remainder for Modulo, and a class's number for Distinct.
    [[nodiscard]] const std::vector<Pair>& pairs() const { return pairs_; }
    [[nodiscard]] std::size_t size() const { return pairs_.size(); }
    [[nodiscard]] Match match() const { return match_; }
    [[nodiscard]] int modulus() const { return modulus_; }

    [[nodiscard]] bool accepts(const Formula& formula) const;
    // Tests for one input after another. It is long, but every table has one.
    [[nodiscard]] Formula chainOfTests() const;

  private:
    [[nodiscard]] std::vector<Long> reduced(std::vector<Long> values) const;

    std::vector<std::string> names_;
    std::vector<Pair> pairs_;
    Match match_;
    int modulus_;
};

}  // namespace golf::find
