// The parser and the printer. The rewrites are tested from docs/rewrites.md.
#include <gtest/gtest.h>

#include <random>

#include "shrink/batch.hpp"
#include "shrink/search.hpp"
#include "syntax/parser.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

constexpr const char* kTight[] = {
    "int a=1,*b[2]={0},c{2};main(){for(int i;a;)a?b=0,c:c=1;}",
    "main(){(a=b)+(c?d:e)*-(f+g);(a?b:c)=d;a-(b-c);(*p).x[1]++;- -a;a/ *p;a?:b;f((a,b));}",
    "main(){if(a){if(b)f();}else g();do f();while(a);for(auto&x:v)return;}",
    "main(){switch(a){case 1:f();break;default:;}l:goto l;}",
    "struct P{int x;int f(){return x;}};std::map<int,std::vector<P>>m;main(){P p;(char*)&p;}",
    "#define F(x)x*2\nmain(){(F(a+b))*c;L(i,n)f(),g();}",
    "[](int a){return[&]{return a;}();}",
    "template<class T>T f(T a){return a;}main(){0xe +1;\"a\" x;}",
};

TEST(Printer, PrintsATightProgramAsItWas) {
    for (const char* source : kTight) EXPECT_EQ(print(parse(stripped(source)).file), source);
}

TEST(Parser, KeepsWhatItCannotReadAsTokens) {
    const Parsed parsed = parse(stripped("int f(){ new int ; } int g(){ return (1); }"));
    EXPECT_EQ(parsed.unread, 1U);
    EXPECT_EQ(print(parsed.file), "int f(){new int;}int g(){return 1;}");
}

TEST(Parser, SurvivesDeepNesting) {
    EXPECT_EQ(parse(stripped("int a=" + std::string(5000, '(') + ";")).unread, 1U);
}

TEST(Printer, KeepsAMacroWithoutParametersApart) {
    EXPECT_EQ(join(stripped("# define A (1 + 2)\n#define B(x) (x)")),
              "#define A (1+2)\n#define B(x)(x)");
}

TEST(Fuzz, RewritesSurviveDamagedPrograms) {
    std::mt19937 random(3);
    const std::vector<Token> spare = significant(
        "( ) { } , ; ? : = 0 1 \"\" 'a' x main printf puts cout << [ ] int return else . size * &");
    for (int round = 0; round < 400; ++round) {
        std::vector<Token> tokens = stripped(kTight[random() % std::size(kTight)]);
        for (auto edits = random() % 3; edits > 0; --edits) {
            tokens[random() % tokens.size()] = spare[random() % spare.size()];
        }
        const std::string source = join(tokens);
        ASSERT_EQ(neighbours(source, {}).at(0).source, source);
        ASSERT_NE(batchMember(source, 1).find("namespace golf_1"), std::string::npos);
        if (round % 40 == 0) walk(source, {}, round, {});
    }
}

}  // namespace
}  // namespace golf
