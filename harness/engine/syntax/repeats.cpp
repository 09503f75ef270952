#include "syntax/repeats.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace golf {
namespace {

constexpr std::size_t kShortestShared = 6;
constexpr std::size_t kMostShared = 4;

std::size_t occurrences(const std::vector<std::string>& texts, const std::string& part) {
    std::size_t count = 0;
    for (const std::string& text : texts) {
        for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos;
             at += part.size()) {
            ++count;
        }
    }
    return count;
}

}  // namespace

std::vector<std::string> repeatedTexts(const std::vector<std::string>& texts) {
    std::vector<std::string_view> tails;
    for (const std::string_view text : texts) {
        for (std::size_t at = 0; at + kShortestShared <= text.size(); ++at) {
            tails.push_back(text.substr(at));
        }
    }
    std::sort(tails.begin(), tails.end());
    std::multimap<long, std::string> byCost;
    for (std::size_t i = 1; i < tails.size(); ++i) {
        const auto length =
            static_cast<long>(std::mismatch(tails[i].begin(), tails[i].end(), tails[i - 1].begin(),
                                            tails[i - 1].end())
                                  .first -
                              tails[i].begin());
        const std::string part(tails[i].substr(0, length));
        if (part.size() >= kShortestShared) {
            byCost.emplace(length - static_cast<long>(occurrences(texts, part)) * (length - 4),
                           part);
        }
    }
    std::vector<std::string> best;
    for (const auto& each : byCost) {
        const bool known = std::any_of(best.begin(), best.end(), [&](const std::string& other) {
            return other.find(each.second) != std::string::npos;
        });
        if (!known && best.size() < kMostShared) best.push_back(each.second);
    }
    return best;
}

}  // namespace golf
