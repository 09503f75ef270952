#include "printing/print_cut.hpp"

#include <gtest/gtest.h>

#include "lex/callee.hpp"
#include "lex/headers.hpp"

namespace golf {
namespace {

std::string cut(std::string_view source, std::string_view driver = "") {
    const Outline outline(source);
    const Printing printing = findPrinting(outline, driver);
    Freed all;
    for (std::size_t i = 0; i < printing.calls.size(); ++i) all.insert(i);
    return applyEdits(source, cutEdits(source, outline, printing, all));
}

std::string body(const std::string& statements) {
    const std::string rest = cut("main(){" + statements + "}");
    return rest.substr(7, rest.size() - 8);
}

TEST(PrintCut, AStatementGoesWithItsSemicolon) {
    EXPECT_EQ(body("puts(a);x;{}std::putchar(1);::puts(b);__builtin_printf(c);"), "x;{}");
    EXPECT_EQ(body("switch(x){case 1:puts(a);break;default:puts(b);}"),
              "switch(x){case 1:break;default:;}");
}

TEST(PrintCut, ABodyOrAnOuterForClauseJustGoes) {
    EXPECT_EQ(body("if(x)puts(a);else puts(b);"), "if(x);else ;");
    EXPECT_EQ(body("for(puts(a);puts(b);puts(c))puts(d);"), "for(;0;);");
    EXPECT_EQ(body("do puts(a);while(puts(b));"), "do ;while(0);");
}

TEST(PrintCut, AnOperandOfTheCommaOperatorFreesOneComma) {
    EXPECT_EQ(body("puts(a),x,puts(b),y,puts(c);"), "x,y;");
    EXPECT_EQ(body("puts(a),puts(b);for(;x;puts(a),puts(b));"), "for(;x;);");
    EXPECT_EQ(body("x=(puts(a),1);c?puts(a),x:y;"), "x=(1);c?x:y;");
    EXPECT_EQ(body("c?x:puts(a),y;x=puts(a),y;"), "c?x:0,y;x=0,y;");
}

TEST(PrintCut, OtherCommasStay) {
    EXPECT_EQ(body("f(puts(a),1);int v[]={puts(a),1};"), "f(0,1);int v[]={0,1};");
}

TEST(PrintCut, AnywhereElseAZeroStandsIn) {
    EXPECT_EQ(body("x&&puts(a);x?puts(a):puts(b);return puts(a);"), "x&&0;x?0:0;return 0;");
    EXPECT_EQ(cut("int x=puts(a),y(puts(b));"), "int x=0,y(0);");
}

TEST(PrintCut, ACoutChainEndsAtALooserOperator) {
    EXPECT_EQ(body("std::cout<<a+1<<(b?c:d)<<&e<<own<8,T<U>>(f)<<g[h,1];"), "");
    EXPECT_EQ(body("cout<<a&&b;x?cout<<a:cout<<b;"), "0&&b;x?0:0;");
}

TEST(PrintCut, PrintFunctionsAreFreeWithTheirCallers) {
    EXPECT_EQ(cut("int g;void p(){puts(a);}template<class T>auto q(T)->int{p();}main(){q(1);}"),
              "int g;main(){}");
    EXPECT_EQ(cut("struct S{int n;void p()const{puts(a);}}s[1];main(){s[0].p();}"),
              "struct S{int n;}s[1];main(){}");
    EXPECT_EQ(cut("int h(){return 1;}main(){putchar(h());}"), "int h(){return 1;}main(){}");
}

TEST(PrintCut, AFunctionThatMayRunUncalledStaysCounted) {
    EXPECT_EQ(cut("void p(){n++;puts(a);}main(){atexit(p);}"), "void p(){n++;}main(){atexit(p);}");
    EXPECT_EQ(cut("struct S{S(){puts(a);}};main(){S();}"), "struct S{S(){}};main(){S();}");
    EXPECT_EQ(cut("void f(int n){puts(a);if(n)f(0);}", "f(1)"), "void f(int n){if(n)f(0);}");
}

TEST(PrintCut, ACountedCallKeepsItsFunctionCounted) {
    const std::string source = "void p(){puts(a);}main(){p();p();}";
    const Outline outline(source);
    const auto edits = cutEdits(source, outline, findPrinting(outline, ""), {1});
    EXPECT_EQ(applyEdits(source, edits), "void p(){puts(a);}main(){p();}");
}

TEST(PrintCut, LookAlikesAreNoCalls) {
    for (const char* source :
         {"main(){\"puts(a)\";/*puts(a);*/R\"(\"puts(a))\";}", "#define P puts(a)\nmain(){P;}",
          "extern \"C\" int getchar(),puts(char*);", "main(){s.write(a);fputs;}",
          "int write(int x){return x;}main(){write(1);}"}) {
        EXPECT_EQ(cut(source), source);
    }
}

TEST(PrintCut, PreprocessorLinesAreNeverFree) {
    EXPECT_EQ(cut("void p(){\n#define A 1\nputs(a);}main(){p();}"), "#define A 1\nmain(){}");
    EXPECT_EQ(body("puts(\n#define A 1\na);"), "\n#define A 1\n");
}

TEST(PrintCut, SeesCallsThroughSplicesAndComments) {
    EXPECT_EQ(body("pu\\\nts/**/(')');"), "");
}

TEST(Outline, FindsABareLambda) {
    EXPECT_EQ(findCallee(Outline("#import<ios>\n[](){}")).lambda, 13U);
    EXPECT_EQ(findCallee(Outline("int a[1];auto f=[]{};")).lambda, kNone);
}

TEST(Headers, NamesWhatIsUsedWithoutItsOwnHeader) {
    EXPECT_EQ(missingHeaders("#include<ios>\n#define P puts(a)\nint max;main(){s.find(1);}"),
              std::vector<std::string>{"puts needs <cstdio>"});
    EXPECT_TRUE(missingHeaders("#define max(a)a\nauto count=[]{};main(){max(count());}").empty());
    EXPECT_TRUE(missingHeaders("#include <stdio.h>\nint time(){}main(){puts(time());}").empty());
}

TEST(Headers, TakesAnyOfANamesOwnHeaders) {
    for (const char* source :
         {"#include<cmath>\nint a=abs(1);", "#include<stdlib.h>\nint a=abs(1);",
          "#include<algorithm>\nmain(){swap(a,b);}", "#include<utility>\nmain(){swap(a,b);}",
          "#include<map>\nstd::pair<int,int>p;", "#include<string>\nmain(){getline(a,b);}",
          "#include<iostream>\nmain(){getline(cin,b);cout<<endl;}"}) {
        EXPECT_TRUE(missingHeaders(source).empty()) << source;
    }
    EXPECT_EQ(missingHeaders("main(){abs(1);std::regex r;}"),
              (std::vector<std::string>{"abs needs <cstdlib>", "regex needs <regex>"}));
}

TEST(Headers, LeavesUncheckedNamesAndOwnVariablesAlone) {
    EXPECT_TRUE(missingHeaders("size_t a;int next(1);main(){std::move(a);std::size(b);}").empty());
    EXPECT_TRUE(missingHeaders("int count,time,min;main(){count<time?min++:0;}").empty());
}

}  // namespace
}  // namespace golf
