// The model of C that the shrinker runs its candidates in.
#include <gtest/gtest.h>

#include <numeric>

#include "meaning/reader.hpp"
#include "model/trials.hpp"

namespace golf {
namespace {

Outcome outcomeOf(const std::string& body, const std::string& output, const std::string& input = "",
                  const std::string& before = "") {
    Dialect dialect;
    dialect.unoptimised = false;
    dialect.compiler = CompilerName::Any;
    Trials trials({{input, output, {}}}, Spacing::Exact);
    return trials.calibrate(
        Program(read("using namespace std;" + before + "main(){" + body + "}", dialect), dialect));
}

bool passesAsC(CompilerName compiler, const std::string& source, const std::string& output,
               const std::string& input = "") {
    Dialect dialect;
    dialect.isC = true;
    dialect.compiler = compiler;
    dialect.isMusl = compiler == CompilerName::Tcc;
    Trials trials({{input, output, {"ab", "c"}}}, Spacing::Exact);
    return trials.calibrate(Program(read(source, dialect), dialect)) == Outcome::Passed;
}

TEST(Model, KnowsWhatGolfersLeanOn) {
    for (
        const auto& [source, output] : std::map<std::string, std::string>{
            {R"(a,b;main(){1[&a]=7,9[&b]=2,printf("%d %d",b,10[&a]);})", "7 2"},
            {R"(s;main(){gets(&s),puts(&s),printf("%d",s&255);})", "1.5 x\n49"},
            {R"(main(c){read(0,&c,1),printf("%d",c*99999999);})", "605032655"},
            {R"(float f;short s=7e3;main(){scanf("%f",&f),s*=9,printf("%d%g",f/7,s);})",
             "-25360.214286"},
            {R"(f(n){n=n?n+f(n-1):0;}main(){printf("%d",f(4));})", "10"},
            {R"(*t[]={"x","yz"};main(c,v)int**v;{for(;*++v;)printf("%s%s",*v,t[1]);})", "abyzcyz"},
            {R"(main(){printf("%d","ab"[-1]);})", "0"},
            {R"(main(c,v)char**v;{for(c=0;c<4;)putchar(v[1][c++]?:45);})", "ab-c"},
            {R"(char s[9],*p;a;main(){fgets(s,3,stdin),sscanf(s,"%d",&a),gets(s),p=strtok(s," "),printf("%d%s%s",a,strtok(0," "),p);})",
             "1x5"},
            {R"(a[]={3,1,2};f(void*p,void*q){return*(int*)q-*(int*)p;}main(){qsort(a,3,4,f),printf("%d%d",a[1],a[2]);})",
             "21"},
            {R"(typedef struct{int n;char s[9];}T;main(){T a[2],b;a->n=7,gets(b.s),a[1]=b,*b.s=0,printf("%d%s",a->n,a[1].s);})",
             "71.5 x"},
            {R"(i;main(){i<3?main(putchar(L"abc"[i++])):exit(0);})", "abc"}}) {
        EXPECT_TRUE(passesAsC(CompilerName::Gcc, source, output, "1.5 x\n")) << source;
    }
}

TEST(Model, FollowsTheCompilerAndTheLibrary) {
    const std::string order = R"(i;main(){printf("%d %d %d",i++,i++,i);})";
    EXPECT_TRUE(passesAsC(CompilerName::Gcc, order, "1 0 0"));
    EXPECT_TRUE(passesAsC(CompilerName::Tcc, order, "0 1 2"));
    const std::string values = R"(main(){printf("%d",puts("")+isalpha(65));})";
    EXPECT_TRUE(passesAsC(CompilerName::Gcc, values, "\n1025"));
    EXPECT_TRUE(passesAsC(CompilerName::Tcc, values, "\n1"));
    for (const char* source :
         {"main(){printf(0);}", "a[1];main(){a[50]=1;}", "f(a,b){}main(){f(1);}"}) {
        EXPECT_TRUE(passesAsC(CompilerName::Gcc, source, "")) << source;
        EXPECT_FALSE(passesAsC(CompilerName::Tcc, source, "")) << source;
    }
}

TEST(Model, ComputesAsCDoes) {
    EXPECT_EQ(outcomeOf(R"(char c=200;printf("%d %d %3x|%ld",-7/2,c,255,1L<<40);)",
                        "-3 -56  ff|1099511627776"),
              Outcome::Passed);
    EXPECT_EQ(outcomeOf("int a,s=0;for(;cin>>a;)s+=a;cout<<s;", "6", "1 2\n3\n"), Outcome::Passed);
    EXPECT_EQ(outcomeOf("cout<<1+1;", "3"), Outcome::Failed);
}

TEST(Model, HasTheContainers) {
    EXPECT_EQ(outcomeOf("vector<pair<int,string>>v{{2,\"b\"},{1,\"a\"}};sort(v.begin(),v.end());"
                        "for(auto[n,s]:v)cout<<n<<s;",
                        "1a2b"),
              Outcome::Passed);
    EXPECT_EQ(outcomeOf("map<int,int>m;m[5]++,m[3]+=2,m[5]++;for(auto&e:m)cout<<e.first<<e.second;",
                        "3252"),
              Outcome::Passed);
    EXPECT_EQ(
        outcomeOf("priority_queue<int>q;q.push(1),q.push(7),q.push(4),q.pop(),cout<<q.top();", "4"),
        Outcome::Passed);
    EXPECT_EQ(outcomeOf("int a[]{1,3,3,8};cout<<lower_bound(a,a+4,3)-a<<upper_bound(a,a+4,3)-a"
                        "<<find(a,a+4,5)-a;",
                        "134"),
              Outcome::Passed);
    EXPECT_EQ(outcomeOf("int a[]{9,3,8},i=0;cout<<*max_element(a+i++,a+3);cout<<i;", "91"),
              Outcome::Passed);
    EXPECT_EQ(outcomeOf("vector<int>a{1},b=a;b[0]++,cout<<a[0]<<b[0];", "12"), Outcome::Passed);
}

TEST(Model, ReadsOnAfterAnIncludeAsTccDoes) {
    const std::string source = "#include <stdio.h>#include<math.h>int main(){puts(1>0?\"a\":0);}";
    EXPECT_TRUE(passesAsC(CompilerName::Tcc, source, "a\n"));
    EXPECT_FALSE(passesAsC(CompilerName::Gcc, source, "a\n"));
}

TEST(Model, LetsTiesFallAsTheLibraryDoes) {
    std::vector<int> all(40);
    std::iota(all.begin(), all.end(), 0);
    std::sort(all.begin(), all.end(), [](int a, int b) { return a % 3 < b % 3; });
    std::string output;
    for (const int each : all) output += std::to_string(each);
    const std::string filled = "int v[40];iota(v,v+40,0);";
    EXPECT_EQ(
        outcomeOf(filled + "sort(v,v+40,[](int a,int b){return a%3<b%3;});for(int a:v)cout<<a;",
                  output),
        Outcome::Passed);
    EXPECT_EQ(outcomeOf(filled + "int n=0;sort(v,v+40,[&](int a,int b){return n++>0;});", ""),
              Outcome::Failed);
}

TEST(Model, HasStructsSortingAndTheRestOfStrings) {
    const std::string before =
        "struct P{int x;string s;};bool f(const P&a,const P&b){return a.x>b.x;}";
    for (
        const auto& [body, output] : std::map<std::string, std::string>{
            {"cout<<1<<endl;", "1\n"},
            {R"(vector<P>v{{1,"a"},{2,"b"}};sort(v.begin(),v.end(),f);for(auto[x,s]:v)cout<<s;)",
             "ba"},
            {"int k[]{5,9,7},a[]{0,1,2};sort(a,a+3,[&](auto i,auto j){return "
             "k[i]<k[j];});cout<<a[1];",
             "2"},
            {"vector<int>v{2,3,1};sort(rbegin(v),rend(v));cout<<v[0]<<*v.rbegin();", "31"},
            {"int a[]{2,3,1};sort(a,a+3,greater<>());cout<<*a;", "3"},
            {"int a[]{1,2,3},n=1;for(;next_permutation(a,a+3);)n++;cout<<n;", "6"},
            {"set<int>s;s.insert(4),s.insert(2);cout<<*begin(s)<<*rbegin(s);", "24"},
            {R"(string s="a12a",t(s.rbegin(),s.rend());t.erase(0,1);cout<<stoi(t)<<s.rfind('a')<<(s.find("b")==string::npos);)",
             "2131"},
            {"vector<int>v{1,2};v.insert(v.begin()+1,7),v.erase(v.begin());cout<<v[0]<<v[1];",
             "72"}}) {
        EXPECT_EQ(outcomeOf(body, output, "", before), Outcome::Passed) << body;
    }
    for (const char* body : {"P v[2]{};sort(v,v+2);", "set<P>s;",
                             "int k=1,a[]{1,2};sort(a,a+2,[](int i,int j){return i*k<j;});"}) {
        EXPECT_EQ(outcomeOf(body, "", "", before), Outcome::Unsupported) << body;
    }
    for (const char* body :
         {"P p;p.x+1;", "int a[]{1,2};sort(a,a+2,[](int i,int j){return i<=j;});"}) {
        EXPECT_EQ(outcomeOf(body, "", "", before), Outcome::Failed) << body;
    }
}

TEST(Model, LeavesALongSilenceToTheCompiler) {
    const std::string work = "for(int i=0;i<99999;)i++;";
    EXPECT_EQ(outcomeOf("cout<<1;" + work, "1"), Outcome::Passed);
    EXPECT_EQ(outcomeOf(work + "cout<<1;", "1"), Outcome::TooSlow);
}

TEST(Model, FailsANumberThatIsTakenForAPointer) {
    EXPECT_FALSE(passesAsC(CompilerName::Gcc, "main(){puts((1L<<62)-1-(1L<<43));}", "\n"));
}

TEST(Model, CallsAFunctionAgainWithoutFreshGlobals) {
    Dialect dialect;
    dialect.isFunction = true;
    dialect.signature = {"auto", "vector int"};
    const auto outcome = [&](const std::string& source) {
        Trials trials({{"", "6;\n4;\n", {"1 2 3", "4"}}}, Spacing::Exact);
        return trials.calibrate(Program(read(source, dialect), dialect));
    };
    EXPECT_EQ(outcome("[](auto v){int s=0;for(int a:v)s+=a;return s;}"), Outcome::Passed);
    EXPECT_EQ(outcome("int s;[](auto v){for(int a:v)s+=a;return s;}"), Outcome::Failed);
    EXPECT_EQ(outcome("[](int v){return v;}"), Outcome::Unsupported);
}

TEST(Model, FailsWhatIsUndefined) {
    for (const char* body : {"int a;a+1;", "int a[2]{};a[2];", "int a=1<<30;a*2;", "int a=0;1/a;",
                             "int a=32;1<<a;", "vector<int>v;v.pop_back();"}) {
        EXPECT_EQ(outcomeOf(body, ""), Outcome::Failed) << body;
    }
    EXPECT_EQ(outcomeOf("for(;;);", ""), Outcome::TooSlow);
}

TEST(Model, RefusesWhatItLacksAndWhatIsInvalid) {
    for (const char* body : {"system(\"true\");", "int a=0;a++*a++;", "const int a=1;a++;",
                             "break;", "1?puts(\"\"):cout;"}) {
        EXPECT_EQ(outcomeOf(body, ""), Outcome::Unsupported) << body;
    }
}

}  // namespace
}  // namespace golf
