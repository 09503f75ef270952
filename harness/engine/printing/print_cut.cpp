#include "printing/print_cut.hpp"

#include <algorithm>

namespace golf {
namespace {

/// The print functions that a free call reaches and no counted call does.
std::vector<Function> freeFunctions(const Printing& printing, const Freed& freed) {
    Names byFree;
    Names byCounted;
    for (std::size_t i = 0; i < printing.calls.size(); ++i) {
        const Names& reaches = printing.calls[i].reaches;
        (freed.count(i) != 0 ? byFree : byCounted).insert(reaches.begin(), reaches.end());
    }
    std::vector<Function> functions;
    for (const Function& function : printing.functions) {
        if (byFree.count(function.name) > byCounted.count(function.name)) {
            functions.push_back(function);
        }
    }
    return functions;
}

std::vector<TextEdit> sorted(std::vector<TextEdit> edits) {
    std::stable_sort(edits.begin(), edits.end(),
                     [](const TextEdit& a, const TextEdit& b) { return a.begin < b.begin; });
    return edits;
}

/// Cuts calls from left to right, so that each sees what the ones before it left.
class Cutter {
  public:
    Cutter(std::string_view source, const Outline& outline)
        : source_(source), code_(outline), gone_(outline.tokens().size()) {}

    void cutFunction(const Function& function) {
        remove(function.first, function.last, "", "a print function");
    }

    void cutCall(const PrintCall& call) {
        const std::size_t before = previous(call.first);
        const std::size_t after = call.last + 1;
        const std::string_view next = code_.text(after);
        const std::size_t open = code_.enclosing(call.first);
        const bool operand = commaIsOperator(open);
        if (operand && next == "," && startsOperand(before)) {
            remove(call.first, after, "", "a print call and its comma");
        } else if (operand && code_.text(before) == "," && among(next, "; ) ] :")) {
            remove(before, before, "", "the comma before a print call");
            remove(call.first, call.last, "", "a print call");
        } else if (isOuterForClause(open, before, after)) {
            remove(call.first, call.last, "", "a print call that is a whole for clause");
        } else if (next == ";" && startsBody(before)) {
            remove(call.first, call.last, "", "a print call that is a whole body");
        } else if (next == ";" && code_.text(open) == "{" && startsStatement(before)) {
            // A label needs a statement after it, if only an empty one.
            const bool needed = code_.text(before) == ":" && code_.text(after + 1) == "}";
            remove(call.first, needed ? call.last : after, "", "a print statement");
        } else {
            remove(call.first, call.last, "0", "a print call; a 0 stands in, and counts");
        }
    }

    std::vector<TextEdit> edits() { return sorted(edits_); }

  private:
    [[nodiscard]] std::size_t previous(std::size_t index) const {
        if (index > 0 && index == resumes_) return kept_;
        do {
            --index;
        } while (index != kNone && gone_[index]);
        return index;
    }

    [[nodiscard]] bool opensCondition(std::size_t open) const {
        return code_.text(open) == "(" &&
               among(code_.text(open - 1), "if for while switch constexpr");
    }

    [[nodiscard]] bool startsBody(std::size_t before) const {
        return among(code_.text(before), "else do") ||
               (code_.text(before) == ")" && opensCondition(code_.partner(before)));
    }

    /// Whether a colon ends a label, and so is not half of a conditional operator.
    [[nodiscard]] bool endsLabel(std::size_t colon) const {
        std::size_t start = colon - 1;
        while (start != kNone && !among(code_.text(start), "; { } ( [ ? case")) {
            const bool closes = among(code_.text(start), ") ]") && code_.partner(start) != kNone;
            start = (closes ? code_.partner(start) : start) - 1;
        }
        return code_.text(start) == "case" ||
               (among(code_.text(start), "; { }") && code_.kind(colon - 1) == Kind::Identifier);
    }

    [[nodiscard]] bool startsStatement(std::size_t before) const {
        return among(code_.text(before), "; { }") ||
               (code_.text(before) == ":" && endsLabel(before));
    }

    [[nodiscard]] bool startsOperand(std::size_t before) const {
        return among(code_.text(before), "( [ , ? return") || startsStatement(before) ||
               startsBody(before);
    }

    [[nodiscard]] bool isOuterForClause(std::size_t open, std::size_t before,
                                        std::size_t after) const {
        if (code_.text(open) != "(" || code_.text(open - 1) != "for") return false;
        return (before == open && code_.text(after) == ";") ||
               (code_.text(before) == ";" && after == code_.partner(open));
    }

    /// Commas separate arguments in a call, and elements in braces that hold no statement.
    [[nodiscard]] bool commaIsOperator(std::size_t open) const {
        if (code_.text(open) == "{") {
            for (std::size_t i = open + 1; i < code_.partner(open) && i < gone_.size(); ++i) {
                if (code_.text(i) == ";") return true;
                if (among(code_.text(i), "( [ {") && code_.partner(i) != kNone) {
                    i = code_.partner(i);
                }
            }
            return false;
        }
        if (code_.text(open) != "(") return open != kNone;
        if (opensCondition(open) || startsBody(open - 1)) return true;
        return code_.kind(open - 1) == Kind::Identifier
                   ? among(code_.text(open - 1), "return and or not")
                   : !among(code_.text(open - 1), ") ]");
    }

    /// Removes tokens and what lies between them, but for preprocessor lines.
    void remove(std::size_t first, std::size_t last, const std::string& standIn,
                const std::string& why) {
        std::size_t at = code_.tokens()[first].begin;
        const std::size_t end = code_.tokens()[last].end;
        for (const Token& directive : code_.directives()) {
            if (directive.begin < at || directive.begin >= end) continue;
            const bool lineStart = at == 0 || source_[at - 1] == '\n';
            if (at < directive.begin) {
                edits_.push_back({at, directive.begin, lineStart ? "" : "\n", why});
            }
            at = std::min(end, source_.find_first_of("\r\n", directive.end) + 1);
        }
        edits_.push_back({at, end, standIn, why});
        if (!standIn.empty()) return;
        kept_ = previous(first);
        resumes_ = last + 1;
        for (std::size_t i = first; i <= last; ++i) gone_[i] = true;
    }

    std::string_view source_;
    const Outline& code_;
    std::vector<bool> gone_;
    /// The tokens on either side of the latest cut, so that a run of cuts is not walked again.
    std::size_t kept_ = kNone;
    std::size_t resumes_ = kNone;
    std::vector<TextEdit> edits_;
};

}  // namespace

std::vector<TextEdit> cutEdits(std::string_view source, const Outline& outline,
                               const Printing& printing, const Freed& freed) {
    Cutter cutter(source, outline);
    for (const std::size_t call : freed) cutter.cutCall(printing.calls.at(call));
    for (const Function& function : freeFunctions(printing, freed)) cutter.cutFunction(function);
    return cutter.edits();
}

std::vector<TextEdit> proofEdits(const Outline& outline, const Printing& printing,
                                 const Freed& freed) {
    std::vector<TextEdit> edits;
    const auto insert = [&edits](std::size_t at, const char* text) {
        edits.push_back({at, at, text, ""});
    };
    // The wrapper adds no local variable, because golfed programs read their own stack.
    for (const std::size_t index : freed) {
        const PrintCall& call = printing.calls.at(index);
        insert(outline.tokens()[call.first].begin, "(golf_proof_enter()?(void)(");
        insert(outline.tokens()[call.last].end, "),golf_proof_leave():0)");
    }
    for (const Function& function : freeFunctions(printing, freed)) {
        insert(outline.tokens()[function.body].end, "golf_proof_require_copy();");
    }
    return sorted(edits);
}

std::string applyEdits(std::string_view source, const std::vector<TextEdit>& edits) {
    std::string result;
    std::size_t at = 0;
    for (const TextEdit& edit : edits) {
        result.append(source.substr(at, edit.begin - at)).append(edit.text);
        at = edit.end;
    }
    return result.append(source.substr(at));
}

}  // namespace golf
