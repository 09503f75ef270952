// The shrinker's command line. Standard input is a list of texts, each as "SIZE\n" and its bytes:
// a program and then its driver, or for `members` any number of programs. Standard output is a list
// of candidates, each as "COST SURE SIZE REWRITE,REWRITE\n" and its bytes.
//
//   shrink neighbours|headers|names|same MODE    MODE has p for portable, w for without print
//                                                and i for implicit declarations
//   shrink walk MODE SEED [BANNED...]
//   shrink prelude|members|rewrites MODE
#include <cstdio>
#include <exception>
#include <stdexcept>

#include "shrink/batch.hpp"
#include "shrink/search.hpp"

namespace {

using golf::Candidates;
using Words = std::vector<std::string>;

Words readTexts() {
    Words texts;
    for (std::size_t size = 0; std::scanf("%zu", &size) == 1 && std::getchar() == '\n';) {
        std::string& text = texts.emplace_back(size, '\0');
        text.resize(std::fread(text.data(), 1, size, stdin));
    }
    return texts;
}

Candidates answer(const Words& arguments, const Words& texts, const golf::Options& options) {
    const std::string& command = arguments.at(0);
    Candidates found;
    if (command == "members") {
        for (const std::string& text : texts) {
            found.push_back({"", golf::batchMember(text, found.size())});
        }
        return found;
    }
    if (command == "rewrites") {
        for (const std::string_view name : golf::rewriteNames()) {
            found.push_back({std::string(name), ""});
        }
        return found;
    }
    const std::string& source = texts.at(0);
    if (command == "same") return {{"", source}};
    if (command == "prelude") return {{"", golf::batchPrelude(source)}};
    if (command == "neighbours") return golf::neighbours(source, options);
    if (command == "headers") return golf::headerChoices(golf::stripped(source), options);
    if (command == "names") return golf::shortNames(golf::stripped(source), options);
    if (command != "walk") throw std::invalid_argument("unknown command " + command);
    const auto seed = static_cast<unsigned>(std::stoul(arguments.at(2)));
    return golf::walk(source, options, seed, {arguments.begin() + 3, arguments.end()});
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const Words arguments(argv + 1, argv + argc);
        const Words texts = readTexts();
        const std::string& mode = arguments.at(1);
        const golf::Options options{
            mode.find('p') != std::string::npos, mode.find('w') != std::string::npos,
            texts.size() == 2 ? texts[1] : "", mode.find('i') != std::string::npos};
        for (const auto& [rewrites, source, sure] : answer(arguments, texts, options)) {
            std::printf("%ld %d %zu %s\n", golf::cost(source, options), sure ? 1 : 0, source.size(),
                        rewrites.c_str());
            std::fwrite(source.data(), 1, source.size(), stdout);
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "shrink: %s\n", error.what());
        return 2;
    }
}
