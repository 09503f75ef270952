// The finder's searches, against a naive enumeration. None of these tests depends on time.
#include "find/finder.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

#include "find/searches.hpp"

namespace golf::find {
namespace {

using Values = std::vector<int>;
constexpr std::size_t kBankBytes = 100 << 20;

Table tableOf(const Values& inputs, const Values& outputs, Match match = Match::Exact,
              int modulus = 0) {
    std::vector<Pair> pairs;
    for (std::size_t i = 0; i < inputs.size(); ++i) pairs.push_back({{inputs[i]}, outputs[i]});
    return {{"n"}, pairs, match, modulus};
}

void deepen(Bank& bank, int depth) {
    while (bank.depth() < depth) ASSERT_TRUE(bank.deepen(2, [] { return false; }));
}

// The best formula that `use` finds with a bank of this depth.
template <typename Use>
std::string found(const Table& table, int depth, const Use& use) {
    std::string best;
    Race race(table, [&](const std::string& text) { best = text; });
    Bank bank(table, kBankBytes);
    deepen(bank, depth);
    use(Search{race, bank, 2});
    return best;
}

// Every tree whose text has up to five bytes. Nothing is merged or left out.
std::vector<Formula> everyFormula() {
    std::array<std::vector<Formula>, 6> byLength;
    const auto add = [&](const Formula& formula, std::size_t length) {
        if (textOf(formula).size() == length) byLength[length].push_back(formula);
    };
    std::vector<Formula> all;
    for (std::size_t length = 1; length < byLength.size(); ++length) {
        add(variable(0, "n"), length);
        for (int number = 0; number < 100; ++number) add(constant(number), length);
        for (const Formula& left : all) {
            const std::size_t leftLength = textOf(left).size();
            for (const Operator& each : kOperators) {
                const std::size_t used = leftLength + each.length();
                if (each.unary()) add(applied(each.op, {left}), length);
                if (each.unary() || used >= length) continue;
                for (const Formula& right : byLength[length - used]) {
                    add(applied(each.op, {left, right}), length);
                }
            }
        }
        all.insert(all.end(), byLength[length].begin(), byLength[length].end());
    }
    for (const Formula& yes : byLength[1]) {
        for (const Formula& no : byLength[1]) {
            all.push_back(applied(Op::Choice, {variable(0, "n"), yes, no}));
        }
    }
    return all;
}

TEST(Bank, HoldsWhatANaiveEnumerationGivesAtTheSameLength) {
    const Values inputs{0, -3, 5, 12};
    std::map<Values, std::size_t> shortest;
    for (const Formula& formula : everyFormula()) {
        Values values;
        for (const int input : inputs) {
            if (const auto value = evaluate(formula, {input})) {
                values.push_back(static_cast<int>(*value));
            }
        }
        if (values.size() == inputs.size()) shortest.emplace(values, textOf(formula).size());
    }
    const Table table = tableOf(inputs, {1, 2, 3, 4});
    Bank bank(table, kBankBytes);
    deepen(bank, 5);
    std::map<Values, std::size_t> kept;
    for (int length = 1; length <= 5; ++length) {
        for (const Block* block : bank.operands(length)) {
            forEach(block->members(), [&](int i) {
                const Column values = bank.values(block->first + i);
                kept.emplace(Values{values[0], values[1], values[2], values[3]}, length);
                EXPECT_EQ(textOf(bank.formula(block->first + i)).size(), length);
            });
        }
    }
    EXPECT_GT(shortest.size(), 4000);
    EXPECT_TRUE(kept == shortest) << kept.size() << " against " << shortest.size();
}

std::size_t completeSearch(const Table& table, const Bank& bank) {
    Race race(table, [](const std::string&) {});
    for (int length = 1; length <= 6 && race.wants(length); ++length) {
        tryLength({race, bank, 2}, length);
    }
    return race.best();
}

TEST(CompleteSearch, FindsFromAShallowBankWhatADeepOneHolds) {
    const Values inputs{0, -3, 5, 12, 40};
    const Table first = tableOf(inputs, {1, 2, 3, 4, 5});
    Bank deep(first, kBankBytes);
    deepen(deep, 6);
    std::mt19937 random(2);
    for (int i = 0; i < 150; ++i) {
        const Blocks& blocks = deep.operands(i % 5 == 0 ? 5 : 6);
        const Block& block = *blocks[random() % blocks.size()];
        const Ref ref = block.first + random() % block.count;
        Values outputs;
        for (std::size_t pair = 0; pair < inputs.size(); ++pair) {
            outputs.push_back(deep.values(ref)[pair]);
        }
        const Match match =
            std::array{Match::Exact, Match::Truthy, Match::Modulo}[i % 10 < 3 ? i % 10 : 0];
        const Table table = tableOf(inputs, outputs, match, 7);
        Bank shallow(table, kBankBytes);
        deepen(shallow, 3);
        EXPECT_LE(completeSearch(table, shallow), deep.cost(ref)) << textOf(deep.formula(ref));
    }
}

TEST(CompleteSearch, FindsAKnownFormulaBeyondTheBank) {
    const Table keys = tableOf({'w', 'a', 's', 'd'}, {0, -1, 0, 1});
    const auto atReach = [](const Search& search) { tryLength(search, completeReach(search)); };
    EXPECT_EQ(found(keys, 4, atReach).size(), 8);
}

template <typename Function>
Table tabulated(const Values& inputs, const Function& function) {
    Values outputs;
    for (const int input : inputs) outputs.push_back(static_cast<int>(function(input)));
    return tableOf(inputs, outputs);
}

const Values kLetters{65, 67, 71, 73, 76, 77, 80, 84, 88, 89};

TEST(Meeting, FindsASumOfTwoFormulasInTheBank) {
    const Table table = tabulated(kLetters, [](int n) { return n * n % 7 - n * 3 % 8; });
    const auto sums = [](const Search& search) { trySums(search, exactContexts(search, 1)); };
    EXPECT_EQ(found(table, 5, sums).size(), 11);
}

TEST(Meeting, FindsAPartThatIsLongerThanTheBanks) {
    const Table table = tabulated(kLetters, [](int n) { return 40 - n * n % 37; });
    const auto longer = [](const Search& search) {
        tryLongerParts(search, exactContexts(search, 1000));
    };
    EXPECT_EQ(found(table, 3, longer).size(), 9);
}

TEST(Choices, CombineBranchesThatEachFitSomePairs) {
    const Table table = tabulated(kLetters, [](int n) { return n % 2 != 0 ? n / 9 : n * n; });
    const auto choices = [](const Search& search) {
        tryChoices(search, Context(exactWants(search.race.table())), 9);
    };
    EXPECT_EQ(found(table, 3, choices).size(), 11);
}

TEST(Constants, OfAnySizeAreFittedRoundAFormula) {
    const auto fitted = [](const auto& function) {
        return found(tabulated(kLetters, function), 3, tryOuterConstants);
    };
    EXPECT_EQ(fitted([](int n) { return n % 7 * 365 + 1234; }), "n%7*365+1234");
    EXPECT_EQ(fitted([](int n) { return n * n % 1009; }), "n*n%1009");
}

TEST(Lookups, UseAStringOrTheBitsOfANumber) {
    const auto lookups = [](const Search& search) {
        tryLookups(search, tailsFor(search.race.table()));
    };
    EXPECT_EQ(found(tableOf({0, 1, 2, 3, 4}, {'h', 'e', '!', '"', 'o'}), 2, lookups),
              R"("he!\"o"[n])");
    const Table bits =
        tabulated({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, [](int n) { return 5413 >> n & 1; });
    EXPECT_EQ(found(bits, 2, lookups), "5413>>n&1");
}

TEST(MagicNumbers, AreSolvedFor) {
    const auto magic = [](const Search& search) {
        tryMagicNumbers(search, tailsFor(search.race.table()));
    };
    EXPECT_EQ(found(tabulated(kLetters, [](int n) { return 9876543 % n % 9; }), 1, magic),
              "9876543%n%9");
}

TEST(Finder, ReturnsWhenOneDigitFits) {
    const Table table = tableOf({1, 2}, {7, 7});
    Race race(table, [](const std::string&) {});
    findFormulas(race, {}, [](int) {});
    EXPECT_EQ(race.best(), 1);
}

}  // namespace
}  // namespace golf::find
