// Plays Play Now: a scripted game from standard input, one shuffled game, or very many.
#include <charconv>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "cards.hpp"

namespace {

constexpr int kBadInput = 2;
constexpr const char* kUsage = "usage: reference [--deal | --simulate N] [--seed N]";

struct Options {
    bool deal = false;
    long games = 0;
    unsigned seed = std::random_device{}();
};

template <typename Number>
Number parseNumber(const std::string& text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) {
        throw std::invalid_argument("'" + text + "' is not a number in range");
    }
    return number;
}

Options parseOptions(const std::vector<std::string>& arguments) {
    Options options;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& option = arguments[i];
        const bool hasValue = i + 1 < arguments.size();
        if (option == "--deal") {
            options.deal = true;
        } else if (option == "--seed" && hasValue) {
            options.seed = parseNumber<unsigned>(arguments[++i]);
        } else if (option == "--simulate" && hasValue) {
            options.games = parseNumber<long>(arguments[++i]);
            if (options.games < 1) throw std::invalid_argument("--simulate needs at least 1 game");
        } else {
            throw std::invalid_argument("unknown or incomplete option '" + option + "'; " + kUsage);
        }
    }
    if (options.deal && options.games > 0) throw std::invalid_argument(kUsage);
    return options;
}

void printResult(int sum) {
    std::cout << sum << ' ' << std::boolalpha << cards::isWin(sum) << '\n';
}

void playScript() {
    std::vector<cards::Card> dealt;
    std::string value;
    std::string shape;
    while (dealt.size() < cards::kDeckSize && std::cin >> value >> shape) {
        dealt.emplace_back(parseNumber<int>(value), parseNumber<int>(shape));
    }
    std::vector<int> draws;
    while (std::cin >> shape) draws.push_back(parseNumber<int>(shape));
    printResult(cards::playOut(cards::deal(dealt, cards::scriptedDraws(draws))));
}

void showGame(std::mt19937& random) {
    const cards::Draws fair = cards::drawsFrom(random);
    int shape = 0;
    int draw = 1;
    cards::Deck deck = cards::deal(cards::shuffledCards(random), [&] { return shape = fair(); });
    for (; deck.move(); ++draw) {
        std::cout << "draw " << std::setw(2) << draw << ": shape " << shape << ", value "
                  << std::setw(2) << deck.fifthPile().back().getValue() << ", sum " << deck.sum()
                  << '\n';
    }
    std::cout << "draw " << draw << ": shape " << shape << " is empty\n";
    printResult(deck.sum());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const Options options = parseOptions({argv + 1, argv + argc});
        std::mt19937 random(options.seed);
        if (options.games > 0) {
            const cards::Statistics statistics = cards::simulate(options.games, random);
            std::cout << "win rate " << statistics.winRate << "\nmean sum " << statistics.meanSum
                      << '\n';
        } else if (options.deal) {
            showGame(random);
        } else {
            playScript();
        }
        return 0;
    } catch (const std::invalid_argument& error) {
        std::cerr << "cards: " << error.what() << '\n';
        return kBadInput;
    }
}
