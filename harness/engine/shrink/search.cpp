#include "shrink/search.hpp"

#include <cmath>
#include <deque>
#include <random>

#include "printing/print_cut.hpp"
#include "rewrites/rewrite.hpp"
#include "syntax/parser.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

constexpr long kByte = 20;
constexpr int kWalks = 4;
constexpr std::size_t kStepsPerNode = 30;
constexpr std::size_t kMostSteps = 8000;
constexpr double kHottest = 2.0 * kByte;
constexpr double kColdest = 0.2 * kByte;
/// Each walk leaves out one rewrite in this many, in case it is wrong for this program.
constexpr unsigned kSkipOneIn = 12;

const Rewrites& allRewrites() {
    static const Rewrites all = [] {
        Rewrites found;
        for (const auto group : {expressionRewrites, libraryRewrites, branchRewrites, loopRewrites,
                                 declarationRewrites, functionRewrites}) {
            for (const Rewrite& rewrite : group()) found.push_back(rewrite);
        }
        return found;
    }();
    return all;
}

Role roleInExpression(const Site& site, std::size_t index) {
    const Tree& node = site.node;
    if (site.role == Role::Fixed) return index == 0 ? Role::Fixed : Role::Value;
    if (is(node, Form::Choice)) {
        if (index > 0) return site.isDiscarded() ? Role::Unused : site.role;
        return isNothing(node->kids[1]) && !site.isDiscarded() ? Role::Value : Role::Truth;
    }
    if (is(node, Form::Binary, "&& ||")) {
        return index > 0 && site.isDiscarded() ? Role::Unused : Role::Truth;
    }
    if (is(node, Form::Prefix, "!")) return Role::Truth;
    const bool head = index == 0 && (is(node, Form::Call) || is(node, Form::Braces));
    return head && !is(node->kids[0], Form::Member) ? Role::Fixed : Role::Value;
}

Role roleOfKid(const Site& site, std::size_t index) {
    const Tree& node = site.node;
    const bool last = index + 1 == node->kids.size();
    switch (node->form) {
        case Form::Sequence:
            return last || site.role >= Role::Statement ? site.role : Role::Unused;
        case Form::If:
        case Form::Headed:
            if (index > 0) return Role::Statement;
            return node->text.empty() || node->text == "while" ? Role::Truth : Role::Fixed;
        case Form::Do:
            return last ? Role::Truth : Role::Statement;
        case Form::For:
            if (last) return Role::Statement;
            return index == 1 ? Role::Truth : Role::Unused;
        case Form::ForEach:
            return last ? Role::Statement : Role::Value;
        case Form::Function:
        case Form::Lambda:
            return last ? Role::Statement : Role::Fixed;
        case Form::Declaration:
        case Form::Verbatim:
            return Role::Fixed;
        case Form::List:
        case Form::Record:
            return isExpression(node->kids[index]) ? Role::Fixed : Role::Value;
        default:
            return roleInExpression(site, index);
    }
}

/// A file with its facts, and each place in it where a rewrite may apply.
class Survey {
  public:
    Survey(const Tree& file, bool portable) : facts_(file), portable_(portable) {
        all_.push_back({file});
        for (std::size_t next = 0; next < all_.size(); ++next) {
            const Site& site = all_[next];
            if (site.role != Role::Fixed) open_.push_back(&site);
            for (std::size_t i = 0; i < site.node->kids.size(); ++i) {
                all_.push_back({site.node->kids[i], roleOfKid(site, i), &site, i});
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return open_.size(); }

    [[nodiscard]] std::vector<Offer> offersAt(std::size_t index, const Rewrites& rewrites) const {
        std::vector<Offer> offers;
        for (const Rewrite& rewrite : rewrites) {
            rewrite.apply({*open_[index], facts_, portable_, rewrite.name, offers},
                          open_[index]->node);
        }
        return offers;
    }

  private:
    Facts facts_;
    bool portable_;
    std::deque<Site> all_;
    std::vector<const Site*> open_;
};

std::string listed(const std::set<std::string_view>& names) {
    std::string text;
    for (const std::string_view name : names) text.append(text.empty() ? "" : ",").append(name);
    return text;
}

void anneal(const Tree& start, const Options& options, const Rewrites& rewrites,
            std::mt19937& random, Candidates& found) {
    auto survey = std::make_unique<Survey>(start, options.portable);
    long current = cost(print(start), options);
    long best = current;
    std::set<std::string_view> used;
    Candidates trail;
    Candidate level;
    const std::size_t steps = std::min(kMostSteps, kStepsPerNode * survey->size());
    for (std::size_t step = 0; step < steps && survey->size() > 0; ++step) {
        std::vector<Offer> sure;
        for (Offer& offer : survey->offersAt(random() % survey->size(), rewrites)) {
            if (offer.sure) sure.push_back(std::move(offer));
        }
        if (sure.empty()) continue;
        const Offer& offer = sure[random() % sure.size()];
        const std::string source = print(offer.file);
        const long next = cost(source, options);
        const double heat = kHottest + (kColdest - kHottest) * static_cast<double>(step) /
                                           static_cast<double>(steps);
        if (std::uniform_real_distribution<>()(random) >
            std::exp(static_cast<double>(current - next) / heat)) {
            continue;
        }
        used.insert(offer.rewrite);
        survey = std::make_unique<Survey>(offer.file, options.portable);
        current = next;
        if (current < best) trail.push_back({listed(used), source, true});
        if (current <= best) level = {listed(used), source, true};
        best = std::min(best, current);
    }
    if (!level.source.empty()) found.push_back(level);
    for (std::size_t back = 1; back <= trail.size(); back *= 2) {
        found.push_back(trail[trail.size() - back]);
    }
}

}  // namespace

long cost(const std::string& source, const Options& options) {
    const auto size = static_cast<long>(source.size());
    if (!options.withoutPrint) return size * kByte;
    const Outline outline(source);
    const Printing printing = findPrinting(outline, options.driver);
    Freed freed;
    for (std::size_t i = 0; i < printing.calls.size(); ++i) {
        bool changesState = false;
        for (std::size_t at = printing.calls[i].first; at < printing.calls[i].last; ++at) {
            changesState |= precedence(outline.text(at)) == kAssignmentLevel ||
                            among(outline.text(at), "++ -- getchar scanf cin rand");
        }
        if (!changesState) freed.insert(i);
    }
    const auto counted =
        static_cast<long>(applyEdits(source, cutEdits(source, outline, printing, freed)).size());
    return counted * kByte + size - counted;
}

std::vector<std::string_view> rewriteNames() {
    std::vector<std::string_view> names{kSpaces, kNames,     kHeaders, kNamespace,
                                        kMacros, kDeletions, kBrackets};
    for (const Rewrite& rewrite : allRewrites()) names.push_back(rewrite.name);
    return names;
}

Candidates neighbours(std::string_view source, const Options& options) {
    const std::vector<Token> tokens = stripped(source);
    const Parsed parsed = parse(tokens);
    Candidates found{{std::string(kSpaces), join(tokens), true}};
    for (const Candidates& more :
         {shortNames(tokens, options), namespaceChoices(tokens), expandedMacros(tokens)}) {
        found.insert(found.end(), more.begin(), more.end());
    }
    found.push_back({std::string(kBrackets), print(parsed.file), true});
    const Survey survey(parsed.file, options.portable);
    for (std::size_t site = 0; site < survey.size(); ++site) {
        for (const Offer& offer : survey.offersAt(site, allRewrites())) {
            found.push_back({std::string(offer.rewrite), print(offer.file), offer.sure});
        }
    }
    for (const Candidate& candidate : deletions(tokens)) {
        if (parse(significant(candidate.source)).unread <= parsed.unread) {
            found.push_back(candidate);
        }
    }
    return found;
}

Candidates walk(std::string_view source, const Options& options, unsigned seed,
                const std::set<std::string>& banned) {
    const Tree start = parse(stripped(source)).file;
    std::mt19937 random(seed);
    Candidates found;
    for (int round = 0; round < kWalks; ++round) {
        Rewrites rewrites;
        for (const Rewrite& rewrite : allRewrites()) {
            const bool skipped = round > 0 && random() % kSkipOneIn == 0;
            const bool barred = round < kWalks - 1 && banned.count(std::string(rewrite.name)) != 0;
            if (!skipped && !barred) rewrites.push_back(rewrite);
        }
        anneal(start, options, rewrites, random, found);
    }
    return found;
}

}  // namespace golf
