// Seeded fuzzing. The suite is built with the sanitizers, which judge every input too.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "lex/headers.hpp"
#include "printing/print_cut.hpp"

namespace golf {
namespace {

/// Pieces of C++ that start or end something, in any order, with some random bytes among them.
std::string scramble(std::mt19937& random) {
    static const std::vector<std::string> pieces = {
        "\"",    "'",       "\\",        "\\\n",    "\n",      "\r",    " ",         "//",
        "/*",    "*/",      "R\"(",      ")\"",     "u8R\"x(", "#",     "#include<", "#define ",
        "1'",    "0x",      "e+",        ".",       "<:",      "%:",    "<",         ">",
        "(",     ")",       "{",         "}",       "[",       "]",     ";",         ",",
        "?",     ":",       "::",        "->",      "=",       "x",     "puts(",     "puts(a)",
        "p()",   "cout<<",  "void p(){", "main(){", "for(",    "if(x)", "else ",     "struct ",
        "case ", "bitset<", "int "};
    std::string source;
    for (auto count = random() % 40; count > 0; --count) {
        source += random() % 12 == 0 ? std::string(1, static_cast<char>(random()))
                                     : pieces[random() % pieces.size()];
    }
    return source;
}

TEST(Fuzz, TokensJoinedGiveBackTheSource) {
    std::mt19937 random(1);
    for (int round = 0; round < 20'000; ++round) {
        const std::string source = scramble(random);
        std::string joined;
        for (const Token& token : lex(source)) {
            ASSERT_LT(token.begin, token.end);
            joined += source.substr(token.begin, token.end - token.begin);
        }
        ASSERT_EQ(joined, source);
    }
}

TEST(Fuzz, TokensComeBackAsTheyWereWritten) {
    const std::vector<std::pair<Kind, std::string>> known = {
        {Kind::Identifier, "u8x"},        {Kind::Identifier, "$_1"},
        {Kind::Number, "1'0e+5f"},        {Kind::Number, ".5"},
        {Kind::Character, "L'\\''"},      {Kind::String, R"("//\"")"},
        {Kind::String, "R\"x()\"\n)x\""}, {Kind::Punctuator, "->*"},
        {Kind::Punctuator, "<<="},        {Kind::Punctuator, "/"}};
    const std::vector<std::string> gaps = {" ", "\n", " /* \" */", " // '\n", " \\\n"};
    std::mt19937 random(2);
    for (int round = 0; round < 5'000; ++round) {
        std::vector<std::pair<Kind, std::string>> written;
        std::string source;
        for (auto count = random() % 12; count > 0; --count) {
            written.push_back(known[random() % known.size()]);
            source += written.back().second + gaps[random() % gaps.size()];
        }
        std::vector<std::pair<Kind, std::string>> read;
        for (const Token& token : significant(source)) read.emplace_back(token.kind, token.text);
        ASSERT_EQ(read, written) << source;
    }
}

/// The edits must be in order and apart, and every freed call must lie within one of them.
void expectCutCovers(const Outline& outline, const Printing& printing, const Freed& freed,
                     const std::vector<TextEdit>& cut) {
    for (std::size_t i = 1; i < cut.size(); ++i) EXPECT_LE(cut[i - 1].end, cut[i].begin);
    for (const std::size_t call : freed) {
        const std::size_t begin = outline.tokens()[printing.calls[call].first].begin;
        EXPECT_TRUE(std::any_of(cut.begin(), cut.end(), [&](const TextEdit& edit) {
            return edit.begin <= begin && begin < edit.end;
        }));
    }
}

TEST(Fuzz, TheCutTakesEveryFreedCallAndNothingWithoutOne) {
    std::mt19937 random(3);
    std::size_t calls = 0;
    for (int round = 0; round < 5'000; ++round) {
        const std::string source = scramble(random);
        SCOPED_TRACE(source);
        const Outline outline(source);
        const Printing printing = findPrinting(outline, "");
        Freed freed;
        for (std::size_t i = 0; i < printing.calls.size(); ++i) freed.insert(i);
        calls += freed.size();
        expectCutCovers(outline, printing, freed, cutEdits(source, outline, printing, freed));
        ASSERT_EQ(applyEdits(source, cutEdits(source, outline, printing, {})), source);
        ASSERT_EQ(applyEdits(source, proofEdits(outline, printing, {})), source);
        for (const std::string& missing : missingHeaders(source)) {
            ASSERT_NE(missing.find(" needs <"), std::string::npos);
        }
    }
    EXPECT_GT(calls, 100U);
}

}  // namespace
}  // namespace golf
