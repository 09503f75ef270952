// Reading, resolving, typing and printing.
#include <gtest/gtest.h>

#include "meaning/reader.hpp"
#include "rewrites/toolkit.hpp"
#include "syntax/macros.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

std::string reprinted(const std::string& source, const Dialect& dialect = {}) {
    return print(read(source, dialect), dialect);
}

/// The type of the last expression in main.
std::string lastType(const std::string& source) {
    const Dialect dialect;
    const Program program(read(source, dialect), dialect);
    const Type* type = program.typeOf(items(program.file()->parts.back()->body()).back());
    if (type->sort == Sort::Record) return "record";
    return wordsFor(type) ? printPart(wordsFor(type), dialect) : "unknown";
}

TEST(Printer, PrintsATightProgramAsItWas) {
    for (const char* source : {
             "int a=1,*b[2]{0},c{2};main(){for(int i;a;)a?*b=0,c:c=1;}",
             "int a,b,c,*p;main(){(a=b)+(c?a:b)*-(a+b),(a?b:c)=1,a-(b-c),- -a,a/ *p,a?:b;}",
             "int a,b;main(){if(a){if(b)a++;}else b++;do a++;while(a);}",
             "int a;main(){switch(a){case 1:a++;break;default:;}l:goto l;}",
             "struct P{int x;int f(){return x;}}p;main(){(char*)&p;}",
             "[](int a){return[&]{return a;}();}",
             "template<class T>T f(T a){return a;}main(){0xe +f(1);}",
             "#import<ios>\nmain(){std::pair<int,int>p;auto[a,b]=p;}",
         }) {
        EXPECT_EQ(reprinted(source), source);
    }
}

TEST(Printer, KeepsACastBeforeASign) {
    EXPECT_EQ(reprinted("auto a=(uint64_t)-1;"), "#import<ios>\nauto a=(uint64_t)-1;");
}

TEST(Printer, KeepsAHiddenVariableApart) {
    EXPECT_EQ(reprinted("main(){int a=1;{int a=2;a++;}return a;}"),
              "main(){int a=1,b=2;b++;return a;}");
}

TEST(Printer, GivesAPortableProgramItsOwnHeaders) {
    Dialect strict;
    strict.portable = true;
    strict.implicitInt = strict.extensions = false;
    EXPECT_EQ(reprinted("#include<string>\n#include<stdio.h>\nint main(){puts(\"\");}", strict),
              "#include<stdio.h>\nint main(){puts(\"\");}");
}

TEST(Resolver, RenamesThroughANamespace) {
    EXPECT_EQ(reprinted("namespace Space{int name;}main(){int name=Space::name;}"),
              "namespace S{int n;}main(){int a=S::n;}");
}

TEST(Resolver, LeavesTheMembersOfTheLibraryAlone) {
    EXPECT_EQ(reprinted("struct A{int size;}a;main(){std::string s;a.size=s.size();}"),
              "#import<ios>\nstruct A{int s;}a;main(){std::string b;a.s=b.size();}");
}

TEST(Macros, AreWrittenOut) {
    EXPECT_EQ(reprinted("#define rep(i,n) for(int i=0;i<(n);i++)\nint s;main(){rep(k,s+1)s+=k;}"),
              "int s;main(){for(int k=0;k<s+1;k++)s+=k;}");
}

TEST(Macros, MayTouchAString) {
    EXPECT_EQ(reprinted(R"(#define A "a"B
#define B "b"
#define F(x) "f"x
auto s="1"A"2"F("3");)"),
              R"(auto s="1ab2f3";)");
    EXPECT_EQ(withMacrosApart("#define A 1\n\"x\"s,\"y\"A"), "#define A 1\n\"x\"s,\"y\" A");
}

TEST(Types, FollowFromDeclarations) {
    EXPECT_EQ(lastType("struct Point{int x;};main(){Point p;p;}"), "record");
    EXPECT_EQ(lastType("using ll=long;struct P{ll x;};main(){P p;p.x*2;}"), "long");
    EXPECT_EQ(lastType("main(){char c;c+c;}"), "int");
    EXPECT_EQ(lastType("main(){std::map<int,double>m;m[1];}"), "double");
    EXPECT_EQ(lastType("main(){std::pair<int,char>p;auto[a,b]=p;b;}"), "char");
    EXPECT_EQ(lastType("main(){auto f=[]{return 1L;};f();}"), "long");
    EXPECT_EQ(lastType("main(){g();}"), "unknown");
}

TEST(Parser, LosesOnlyTheStatementThatItCannotRead) {
    EXPECT_EQ(reprinted("main(){int copies=(1);new ( int ) ( copies ) ;return (copies);}"),
              "main(){int c=1;new(int)(c);return c;}");
}

TEST(Parser, SurvivesDeepNesting) {
    const std::string source = "int a=" + std::string(5000, '(') + ";";
    EXPECT_EQ(reprinted(source), source);
}

}  // namespace
}  // namespace golf
