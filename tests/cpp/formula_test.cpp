// The finder's evaluators, against each other and against the compiler.
#include "find/formula.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <random>

#include "find/rows.hpp"

namespace golf::find {
namespace {

constexpr std::array kEdges{0,  1,  -1, 2,   -2,    3,       7,       31,          32,
                            -7, 64, 97, 255, 46341, INT_MAX, INT_MIN, INT_MIN + 1, 1 << 30};

Formula n() {
    return variable(0, "n");
}

Formula between(Op op, const Formula& left, const Formula& right) {
    return about(op).unary() ? applied(op, {left}) : applied(op, {left, right});
}

Formula randomFormula(std::mt19937& random, int depth) {
    constexpr std::array<Long, 12> kLiterals{
        0, 1, 2, 5, 31, 40, 99, 0x7a273f, 0x3f3f2f41, 5000000000, 0xfffffffffe, INT_MAX};
    if (depth == 0) {
        return random() % 2 == 0 ? n() : constant(kLiterals[random() % kLiterals.size()]);
    }
    const auto part = [&] { return randomFormula(random, static_cast<int>(random() % depth)); };
    const std::size_t kind = random() % (kOperators.size() + 2);
    if (kind == kOperators.size()) return applied(Op::Choice, {part(), part(), part()});
    if (kind > kOperators.size()) {
        return lookup(std::string("?\?/\1"
                                  "7\"\\\0"
                                  "1\n",
                                  10),
                      part());
    }
    const Formula left = part();
    return between(kOperators[kind].op, left, part());
}

TEST(Formula, HasTheValueThatTheCompilerGivesItsText) {
    std::mt19937 random(1);
    const std::string stem = testing::TempDir() + "formula" + std::to_string(getpid());
    std::ofstream source(stem + ".c");
    source << "int puts(const char*);int main(void){volatile int n;\n";
    int defined = 0;
    for (int i = 0; i < 3000; ++i) {
        const Formula formula = randomFormula(random, 4);
        const int input = kEdges[random() % kEdges.size()];
        const std::optional<Long> value = evaluate(formula, {input});
        if (!value) continue;
        ++defined;
        source << "n=" << input << ";if((" << textOf(formula)
               << ")!=" << static_cast<std::uint64_t>(*value) << "ull)return puts(\"formula " << i
               << "\"),1;\n";
    }
    source << "return 0;}" << std::endl;
    EXPECT_GT(defined, 1500);
    const std::string command = "gcc -w -std=c99 -fsanitize=undefined -fno-sanitize-recover " +
                                stem + ".c -o " + stem + " && " + stem + " && rm " + stem + " " +
                                stem + ".c";
    EXPECT_EQ(std::system(command.c_str()), 0);
}

TEST(Formula, IsUndefinedWhereCIs) {
    const auto at = [](Op op, int left, Long right) {
        return evaluate(applied(op, {n(), constant(right)}), {left});
    };
    EXPECT_FALSE(at(Op::Div, 1, 0));
    EXPECT_FALSE(at(Op::Mod, INT_MIN, -1));
    EXPECT_FALSE(at(Op::Add, INT_MAX, 1));
    EXPECT_FALSE(at(Op::Shl, 1, 31));
    EXPECT_FALSE(at(Op::Shl, -1, 1));
    EXPECT_FALSE(at(Op::Shr, 1, 32));
    EXPECT_EQ(at(Op::Add, INT_MAX, 5000000000), 7147483647);
    EXPECT_EQ(at(Op::Mod, -7, 3), -1);
}

TEST(Formula, HasOnlyTheBracketsAndSpacesThatItNeeds) {
    const Formula sum = applied(Op::Add, {n(), constant(1)});
    EXPECT_EQ(textOf(applied(Op::Mul, {sum, constant(2)})), "(n+1)*2");
    EXPECT_EQ(textOf(applied(Op::Shr, {constant(9), sum})), "9>>n+1");
    EXPECT_EQ(textOf(applied(Op::Sub, {sum, sum})), "n+1-(n+1)");
    EXPECT_EQ(textOf(applied(Op::Sub, {n(), constant(-1)})), "n- -1");
    EXPECT_EQ(textOf(applied(Op::Add, {constant(0xfffffffffe), n()})), "0xfffffffffe +n");
    EXPECT_EQ(spelling(0x616263), "'abc'");
    EXPECT_EQ(spelling(0x6162), "'ab'");
    EXPECT_EQ(spelling(0x6109), "24841");
    EXPECT_EQ(spelling(largestLiteral(4)), "'~~'");
    EXPECT_EQ(spelling(largestLiteral(5)), "'~~~'");
    EXPECT_EQ(spelling(largestLiteral(7)), "'~~~~'");
}

TEST(Formula, FoldsConstantsAndSigns) {
    const auto after = [](Op op, const Formula& right) {
        return textOf(folded(applied(op, {n(), right})));
    };
    EXPECT_EQ(after(Op::Mul, applied(Op::Add, {constant(2), constant(3)})), "n*5");
    EXPECT_EQ(after(Op::Add, applied(Op::Invert, {constant(10)})), "n-11");
    EXPECT_EQ(after(Op::Sub, constant(-11)), "n+11");
    EXPECT_EQ(after(Op::Add, applied(Op::Div, {constant(-99), n()})), "n-99/n");
    EXPECT_EQ(after(Op::Mul, constant(-11)), "n*-11");
}

TEST(Formula, KeepsItsValueWhenFolded) {
    std::mt19937 random(3);
    for (int i = 0; i < 3000; ++i) {
        const Formula formula = randomFormula(random, 4);
        const std::optional<Long> before = evaluate(formula, {7});
        const std::optional<Long> after = evaluate(folded(formula), {7});
        if (before && after) {
            ASSERT_EQ(before, after) << textOf(formula);
        }
    }
}

TEST(Rows, AgreeWithTheFormulaOnEveryEdge) {
    Row row{};
    std::copy(kEdges.begin(), kEdges.end(), row.begin());
    for (const Operator& each : kOperators) {
        const Formula formula = between(each.op, n(), variable(1, "m"));
        for (const int known : kEdges) {
            Row out{};
            const Members defined = apply({each.op, Side::Left, Column(known)}, &row, 1, &out);
            for (std::size_t i = 0; i < kEdges.size(); ++i) {
                const auto got =
                    (defined >> i & 1) != 0 ? std::optional<Long>(out[i]) : std::nullopt;
                ASSERT_EQ(got, evaluate(formula, {row[i], known})) << row[i] << each.sign << known;
            }
        }
    }
}

void expectExactlyTheOperandsThatWork(Op op, Side side, int known, const Want& result) {
    const std::optional<Want> operand = undone(op, side, known, result);
    const Formula formula = between(op, n(), variable(1, "m"));
    for (int x = -70; operand && x <= 70; ++x) {
        const auto value =
            evaluate(formula, side == Side::Left ? std::vector{x, known} : std::vector{known, x});
        if (!value) continue;
        ASSERT_EQ(!operand->empty() && operand->holds(x), result.holds(static_cast<int>(*value)))
            << about(op).sign << " with " << known << " and " << x << ", from " << result.low();
    }
}

TEST(Wants, UndoAnOperatorExactly) {
    const std::array results{Want(0), Want(1),        Want(-2),
                             Want(6), Want(-3, 9, 1), Want(2, INT_MAX, 6)};
    for (const Operator& each : kOperators) {
        for (const Want& result : results) {
            for (const int known : {0, 1, -1, 2, -3, 7, 13}) {
                expectExactlyTheOperandsThatWork(each.op, Side::Left, known, result);
                if (!each.unary()) {
                    expectExactlyTheOperandsThatWork(each.op, Side::Right, known, result);
                }
            }
        }
    }
    EXPECT_EQ(undone(Op::Mod, Side::Left, 7, Want(3)).value_or(Want(0)).step(), 7);
}

}  // namespace
}  // namespace golf::find
