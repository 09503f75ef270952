#include "lex/spacing.hpp"

#include <gtest/gtest.h>

#include <random>

namespace golf {
namespace {

using Texts = std::vector<std::string>;

Texts textsOf(const std::string& source) {
    Texts texts;
    for (const Token& token : significant(source)) texts.push_back(spelling(token, source));
    return texts;
}

std::string scrambledTokens(std::mt19937& random) {
    static const Texts words = {"a",     "L",          "R",     "u8",  "e",
                                "1",     "0xe",        "1.",    ".5",  "1e5",
                                "\"t\"", "\"t\"MACRO", "MACRO", "'c'", "R\"( \n// )\"",
                                "+",     "++",         "-",     "--",  ">",
                                "->",    "*",          "/",     "<",   "<=",
                                "<=>",   "=",          "==",    "&",   "&&",
                                ".",     "...",        ":",     "::",  "%",
                                "<:",    "%>",         "<<",    ">>",  "(",
                                ")",     "{",          "}",     ";",   ",",
                                "?"};
    static const Texts gaps = {" ", "\n", "  /* c */ ", " // c\n", "\t", " \\\n"};
    std::string source;
    for (auto count = random() % 10; count > 0; --count) {
        source += words[random() % words.size()] + gaps[random() % gaps.size()];
    }
    return source;
}

TEST(Minify, KeepsTheTokensAndNoSpareSpace) {
    std::mt19937 random(1);
    for (int round = 0; round < 1'500; ++round) {
        const std::string source = scrambledTokens(random);
        const std::string small = minify(source, true);
        ASSERT_EQ(textsOf(small), textsOf(source)) << source;
        for (const Token& token : lex(small)) {
            if (token.kind != Kind::Space && token.kind != Kind::Comment) continue;
            ASSERT_NE(textsOf(std::string(small).erase(token.begin, 1)), textsOf(source)) << small;
        }
        ASSERT_EQ(minify(unfold(source), true), small) << source;
    }
}

TEST(Minify, KnownPrograms) {
    const std::pair<std::string, std::string> known[] = {
        {"a - -b + + c - +d", "a- -b+ +c-+d"},
        {"a <=> b <= > c", "a<=>b<= >c"},
        {R"("text"MACRO "text" MACRO)", R"("text"MACRO"text" MACRO)"},
        {"x / *p . . .", "x/ *p.. ."},
        {"0xe + 1 + 2", "0xe +1+2"},
        {"  # include <a b//c.h> // x\n int a ; \n", "#include<a b//c.h>\nint a;"},
        {"#define A (x)\n#define B(x) x + \\\n 1\n#define C -1\n",
         "#define A (x)\n#define B(x)x+1\n#define C-1"},
        {"a ;\n\n#if X\n\n b\n#endif", "a;\n#if X\nb\n#endif"},
        {"return R\"( a \n // b)\" ;", "return R\"( a \n // b)\";"},
        {"a <: 1 :>", "a<:1:>"}};
    for (const auto& [source, small] : known) EXPECT_EQ(minify(source, true), small);
    EXPECT_EQ(minify("\"text\" MACRO", false), "\"text\"MACRO");
}

}  // namespace
}  // namespace golf
