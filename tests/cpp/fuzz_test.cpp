// Seeded fuzzing. The suite is built with the sanitizers, which judge every input too.
#include <gtest/gtest.h>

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

TEST(Fuzz, TheCutNeverGrowsAProgram) {
    std::mt19937 random(2);
    for (int round = 0; round < 5'000; ++round) {
        const std::string source = scramble(random);
        const Outline outline(source);
        const Printing printing = findPrinting(outline, "");
        Freed freed;
        for (std::size_t i = 0; i < printing.calls.size(); ++i) {
            if (random() % 4 != 0) freed.insert(i);
        }
        ASSERT_LE(applyEdits(source, cutEdits(source, outline, printing, freed)).size(),
                  source.size());
        ASSERT_GE(applyEdits(source, proofEdits(outline, printing, freed)).size(), source.size());
        ASSERT_LE(missingHeaders(source).size(), source.size());
    }
}

}  // namespace
}  // namespace golf
