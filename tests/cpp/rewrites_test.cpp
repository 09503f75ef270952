// Each rewrite offers what the pairs in its own comment say: see rewrites/rewrite.hpp.
// tests/test_rewrites.py compiles the same pairs, to see that both sides print the same.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "meaning/reader.hpp"
#include "rewrites/rewrite.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

struct Example {
    std::string before, after;
    bool sure;
};

/// The pairs in the folder's comments, by the id of the definition that follows each.
std::multimap<std::string, Example> examplesInSource() {
    std::multimap<std::string, Example> all;
    for (const auto& entry : std::filesystem::directory_iterator("harness/engine/rewrites")) {
        std::ifstream file(entry.path());
        std::vector<Example> pending;
        for (std::string line, last; std::getline(file, line); last = line) {
            const std::string start = line.substr(0, 8);
            if (start == "///  => " || start == "///  ~> ") {
                pending.push_back({last.substr(3), line.substr(start.size()), start[5] == '='});
            } else if (line.rfind("///", 0) != 0) {
                const std::vector<Token> head =
                    significant(line.substr(0, line.find_first_of("(=")));
                for (const Example& each : pending) all.emplace(head.back().text, each);
                pending.clear();
            }
        }
    }
    return all;
}

Dialect dialectOf(const std::string& snippet) {
    Dialect dialect;
    dialect.isC = snippet.find("C: ") != std::string::npos;
    return dialect;
}

std::string wholeProgram(const std::string& snippet) {
    if (dialectOf(snippet).isC) return snippet.substr(snippet.find(':') + 1);
    const std::string inMain =
        R"(int a,b,c;main(){scanf("%d%d%d",&a,&b,&c);)" + snippet + R"(printf("%d %d %d",a,b,c);})";
    if (snippet.find("std::") != std::string::npos) return snippet;
    return "using namespace std;" + (snippet.find("main(") == std::string::npos ? inMain : snippet);
}

/// One text for all the ways to space, bracket and name a program.
std::string canonical(const std::string& source, const Dialect& dialect) {
    const std::function<Tree(const Tree&)> nameless = [](const Tree& node) {
        return node->symbol != 0 && (node->flags & kPinned) == 0 ? withText(node, "") : nullptr;
    };
    return print(transform(read(source, dialect), nameless), dialect);
}

/// Whether each program that the rewrite offers is sure.
std::map<std::string, bool> offers(const Rewrite& rewrite, const std::string& snippet) {
    const Dialect dialect = dialectOf(snippet);
    const Program program(read(wholeProgram(snippet), dialect), dialect);
    std::map<std::string, bool> all;
    for (const Site& site : program.sites()) {
        for (const Edit& edit : rewrite.apply(program, site)) {
            all[canonical(print(applied(program, edit), dialect), dialect)] |= edit.sure;
        }
    }
    return all;
}

void expectOffered(const std::string& id, const Example& example) {
    const std::string wanted = canonical(wholeProgram(example.after), dialectOf(example.after));
    const auto offered = offers(rewriteNamed(id), example.before);
    ASSERT_EQ(offered.count(wanted), 1)
        << id << " should offer " << wanted << "\nbut offers " << testing::PrintToString(offered);
    EXPECT_EQ(offered.at(wanted), example.sure)
        << id << " has the wrong arrow before " << example.after;
}

TEST(Rewrites, EachHasAnExampleAndAnIdOfItsOwn) {
    const auto examples = examplesInSource();
    for (const Rewrite& rewrite : allRewrites()) {
        EXPECT_GT(examples.count(std::string(rewrite.id)), 0) << rewrite.id << " has no example";
        EXPECT_EQ(&rewriteNamed(rewrite.id), &rewrite) << rewrite.id;
    }
}

TEST(Rewrites, EachOffersItsExamples) {
    const auto examples = examplesInSource();
    ASSERT_FALSE(examples.empty());
    for (const auto& [id, example] : examples) expectOffered(id, example);
}

TEST(Rewrites, TheKeyOfAQueueIsNegatedHoweverItIsReached) {
    const std::string least = "priority_queue<pair<int,int>,vector<pair<int,int>>,greater<>>q;";
    for (const auto& [before, after] : std::map<std::string, std::string>{
             {"q.push({a,b});auto[x,y]=q.top();c=x+y;", "q.push({-a,b});auto[x,y]=q.top();c=-x+y;"},
             {"q.emplace(a,b);c=get<0>(q.top());", "q.emplace(-a,b);c=-get<0>(q.top());"},
             {"q.push(make_pair(a,b));auto p=q.top();c=p.first+p.second;",
              "q.push(make_pair(-a,b));auto p=q.top();c=-p.first+p.second;"}}) {
        expectOffered("negatedQueue",
                      {least + before, "priority_queue<pair<int,int>>q;" + after, false});
    }
}

}  // namespace
}  // namespace golf
