#include "lex/lexer.hpp"

#include <gtest/gtest.h>

namespace golf {
namespace {

using Words = std::vector<std::string>;

Words words(std::string_view source) {
    Words found;
    for (const Token& token : significant(source)) found.push_back(token.text);
    return found;
}

TEST(Lexer, TakesTheLongestPunctuator) {
    EXPECT_EQ(words("a+++b>>=c->*d"), (Words{"a", "++", "+", "b", ">>=", "c", "->*", "d"}));
    EXPECT_EQ(words("<%v<::T><:1:>%>"), (Words{"{", "v", "<", "::", "T", ">", "[", "1", "]", "}"}));
}

TEST(Lexer, ReadsNumbersAsThePreprocessorDoes) {
    EXPECT_EQ(words("1'000+.5e-3-0xe+1"), (Words{"1'000", "+", ".5e-3", "-", "0xe+1"}));
}

TEST(Lexer, ReadsLiterals) {
    EXPECT_EQ(words(R"('#dx'%'\''+'"')"), (Words{"'#dx'", "%", R"('\'')", "+", "'\"'"}));
    EXPECT_EQ(words(R"(L"a\"//"s+"\\")"), (Words{R"(L"a\"//"s)", "+", R"("\\")"}));
    EXPECT_EQ(words("R\"x()\"\\\n/*)x\";"), (Words{"R\"x()\"\\\n/*)x\"", ";"}));
    EXPECT_EQ(words("FOUR\"(\""), (Words{"FOUR", "\"(\""}));
}

TEST(Lexer, SkipsComments) {
    EXPECT_EQ(words("a/*/ ' */b//\"\nc"), (Words{"a", "b", "c"}));
}

TEST(Lexer, SeesThroughLineSplices) {
    EXPECT_EQ(words("pu\\\nts+\\ \n+/\\\n/a\\\nb\nc"), (Words{"puts", "++", "c"}));
}

TEST(Lexer, KeepsAPreprocessorLineWhole) {
    EXPECT_EQ(words(" #define A \\\n1/*\n*/2\nb#c"), (Words{"#define A 1/*\n*/2", "b", "#", "c"}));
    EXPECT_EQ(words("#import<a/*b>\nc"), (Words{"#import<a/*b>", "c"}));
    EXPECT_EQ(words("#import<ios>\rc"), (Words{"#import<ios>", "c"}));
}

TEST(Lexer, ReadsANewlineInALiteralOnlyWhereNoOtherReadingCompiles) {
    EXPECT_EQ(significant("puts(\"a\n#b\");").at(2).text, "\"a\n#b\"");
    EXPECT_EQ(significant("#define P puts(\"a\n\")\nP;").size(), 3);
    EXPECT_EQ(significant("#if 0\nit's\n#endif\n'a'").back().text, "'a'");
}

}  // namespace
}  // namespace golf
