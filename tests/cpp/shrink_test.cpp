// The shrinker's engine under the sanitizers, counted in steps.
#include <gtest/gtest.h>

#include <random>

#include "shrink/neighbours.hpp"
#include "shrink/tokens.hpp"
#include "shrink/walk.hpp"

namespace golf {
namespace {

constexpr const char* kPrograms[] = {
    "int t[]={1,2};int f(int n){if(n<1)return 0;return t[n%2];}main(){for(int "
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
    return walk(source, {}, trials, {1, 20'000, 0, false, {}}).at(0).source.size();
}

TEST(Walk, GuessesOnlyWhereTheModelCanTest) {
    const std::string source = "main(){for(int i=0;i<9;i++)if(i<20)putchar(48+i%10);}";
    EXPECT_LE(walkedSize(source, {{"", "012345678", {}}}) + 8, walkedSize(source, {}));
}

TEST(Fuzz, TheEngineSurvivesDamagedPrograms) {
    std::mt19937 random(3);
    const std::vector<Token> spare = significant(
        "( ) { } , ; ? : = 0 1 \"\" 'a' x main printf puts cout << [ ] int auto return else . size "
        "* & < >");
    for (unsigned round = 0; round < 150; ++round) {
        std::vector<Token> tokens = significant(kPrograms[round % std::size(kPrograms)]);
        for (auto edits = random() % 4; edits > 0; --edits) {
            tokens[random() % tokens.size()] = spare[random() % spare.size()];
        }
        std::string source;
        for (const Token& token : tokens) source += token.text + "\n";
        ASSERT_LT(stripped(source, {}).at(0).source.size(), source.size());
        ASSERT_LT(spellings(source, {}).at(0).source.size(), source.size());
        ASSERT_FALSE(neighbours(source, {}, 0, round).empty());
        if (round % 7 != 0) continue;
        Trials trials({{"ab", "021", {}}}, Spacing::Lines);
        ASSERT_FALSE(walk(source, {}, trials, {round, 500, 0, false, {}}).empty());
    }
}

}  // namespace
}  // namespace golf
