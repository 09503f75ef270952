// The shrinker's search, counted in steps.
#include <gtest/gtest.h>

#include <random>

#include "lex/spacing.hpp"
#include "meaning/reader.hpp"
#include "shrink/defines.hpp"
#include "shrink/neighbours.hpp"
#include "shrink/tokens.hpp"
#include "shrink/walk.hpp"

namespace golf {
namespace {

constexpr const char* kPrograms[] = {
    "int all[]={1,2};int f(int n){if(n<1)return 0;return all[n%2];}main(){for(int "
    "i=0;i<3;i++)printf(\"%d\",f(i));}",
    "struct P{int x,y;P(int a):x(a){}int g(){return x;}};main(){P "
    "p(1);std::vector<P>v;v.push_back({2});std::cout<<p.g();}",
    "namespace N{enum E{A};using L=long;}template<class T>T m(T a){return a;}main(){N::L "
    "a=m(N::A);switch(a){case 0:break;default:a++;}}",
    "using namespace std;main(){string s,r;cin>>s;queue<pair<int,int>>q;for(char "
    "c:s)r+=c,q.push({c,1});auto[a,b]=q.front();cout<<r<<a;}",
    "#define F(x)x*2\nmain(){auto f=[&](int a){return F(a);};do "
    "puts(f(1)?\"ab\":\"b\");while(0);l:goto l;}",
};

std::size_t walkedSize(const std::string& source, std::vector<Trial> all) {
    Trials trials(std::move(all), Spacing::Lines);
    return walk(source, {}, trials, {1, 4'000, 0, false, {}}).at(0).source.size();
}

TEST(Walk, GuessesOnlyWhereTheModelCanTest) {
    const std::string source = "main(){for(int i=0;i<9;i++)if(i<20)putchar(48+i%10);}";
    EXPECT_LE(walkedSize(source, {{"", "012345678", {}}}) + 8, walkedSize(source, {}));
}

TEST(Walk, CountsOnTheMacrosThatPay) {
    const std::string source = R"(#define P printf("%d bottles",
i;main(){P i);P i+1);P i+2);P i+3);})";
    Options options;
    options.dialect.isC = true;
    const Tree file = read(source, options.dialect);
    EXPECT_GT(cost(file, options), cost(source, options));
    options.macros = payingMacros(source, options);
    EXPECT_EQ(cost(file, options), cost(spellings(source, options).at(0).source, options));
    EXPECT_LT(cost(file, options), cost(source, options));
}

TEST(Walk, CountsOnAMacroForTextThatStringsShare) {
    const std::string source =
        R"(main(){f("1 green bottle"),f(" green bottles"),f(" green bottle"),f("no green bottles");})";
    for (const bool isC : {true, false}) {
        Options options;
        options.dialect.isC = isC;
        const long packed = cost(withMacros(source, options).source, options);
        EXPECT_LT(packed, cost(source, options));
        options.macros = payingMacros(source, options);
        EXPECT_EQ(cost(read(source, options.dialect), options), packed);
    }
}

TEST(Names, ChangeInAMacroThatTouchesAString) {
    const std::string source = "#define TEXT \"b\"\nmain(){puts(\"a\"TEXT);}";
    Options options;
    options.dialect.isC = true;
    EXPECT_EQ(stripped(source, options).at(0).source, "#define T\"b\"\nmain(){puts(\"a\"T);}");
    EXPECT_EQ(withOwnNamesApart(source, "_1", options.dialect),
              "#define TEXT_1 \"b\"\nmain_1(){puts(\"a\" TEXT_1);}");
}

TEST(Walk, GetsOnThoughTheShortTrialsTellNothing) {
    // Most guesses pass all the trials but the last few, and each is found out only by a check.
    const std::string source =
        R"(main(){int n=0,c;while((c=getchar())!=-1){if(c=='a')n+=1;if(c=='b')n+=20;if(c=='c')n*=3;if(c=='d')n-=7;}printf("%d",n);return 0;})";
    std::vector<Trial> all(200, {"", "0", {}});
    for (const auto& [input, output] : std::map<std::string, std::string>{
             {"aa", "2"}, {"bb", "40"}, {"ac", "3"}, {"dd", "-14"}, {"xe", "0"}, {"bcd", "53"}}) {
        all.push_back({input, output, {}});
    }
    EXPECT_LT(walkedSize(source, all), 115U);
}

TEST(Fuzz, TheEngineSurvivesDamagedPrograms) {
    std::mt19937 random(3);
    const std::vector<Token> spare = significant(
        "( ) { } , ; ? : = 0 1 \"\" 'a' x main printf puts cout << [ ] int auto return else . size "
        "* & < >");
    int renamings = 0;
    int respellings = 0;
    for (unsigned round = 0; round < 150; ++round) {
        std::vector<Token> tokens = significant(kPrograms[round % std::size(kPrograms)]);
        for (auto edits = random() % 4; edits > 0; --edits) {
            tokens[random() % tokens.size()] = spare[random() % spare.size()];
        }
        std::string source;
        for (const Token& token : tokens) source += token.text + "\n";
        // Short names leave as many tokens, in no more bytes than the least spacing alone does.
        const std::string tight = minify(source, true);
        const std::string renamed = stripped(source, {}).at(0).source;
        ASSERT_EQ(significant(renamed).size(), significant(tight).size()) << source;
        ASSERT_LE(renamed.size(), tight.size()) << source;
        renamings += renamed.size() < tight.size() ? 1 : 0;
        respellings += spellings(tight, {}).at(0).source.size() < tight.size() ? 1 : 0;
        ASSERT_FALSE(neighbours(source, {}, 0, round).empty());
        if (round % 7 != 0) continue;
        Trials trials({{"ab", "021", {}}}, Spacing::Lines);
        ASSERT_FALSE(walk(source, {}, trials, {round, 500, 0, false, {}}).empty());
    }
    EXPECT_GT(renamings, 10);
    EXPECT_GT(respellings, 10);
}

}  // namespace
}  // namespace golf
