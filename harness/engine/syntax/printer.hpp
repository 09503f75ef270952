// Writes a tree in the fewest bytes.
#pragma once

#include "syntax/includes.hpp"
#include "syntax/naming.hpp"
#include "syntax/writer.hpp"

namespace golf {

/// With the cheapest headers, or with the later choice of that number.
std::string print(const Tree& file, const Dialect& dialect, std::size_t headerChoice = 0);
std::size_t headerChoiceCount(const Tree& file, const Dialect& dialect);
/// About the size of what `print` gives, but quicker.
std::size_t printedSize(const Tree& file, const Dialect& dialect);
/// A part of a program, with its names as they were written.
std::string printPart(const Tree& part, const Dialect& dialect);

/// Its two halves are in print_expressions.cpp and print_statements.cpp.
class Printer {
  public:
    enum class Names { Short, OneByte, AsWritten };

    /// With no `includes`, it writes no prefix for the library's names, and only counts them.
    Printer(const Dialect& dialect, Names names, const Includes* includes = nullptr,
            bool opensStd = false)
        : dialect_(dialect), names_(names), includes_(includes), opensStd_(opensStd) {}

    void file(const Tree& file);
    void expression(const Tree& tree, int least = kCommaLevel);
    void statements(const Trees& items, bool atFileScope = false);

    [[nodiscard]] std::string text() const { return out_.text(); }
    /// The headers that may serve what it has written.
    [[nodiscard]] const std::vector<Includes>& includeChoices() const;
    /// The bytes of std:: that its names need, unless the namespace is opened.
    [[nodiscard]] std::size_t stdBytes() const { return stdBytes_; }

  private:
    /// The items from `begin` up to `end`, which make one statement.
    struct Unit {
        std::size_t begin, end;
    };

    void name(const Tree& tree);
    void operation(const Tree& tree);
    void cast(const Tree& tree, int least);
    void commas(const Trees& parts, std::size_t first, std::string_view open,
                std::string_view close);
    void words(const Tree& tree);

    [[nodiscard]] std::vector<Unit> units(const Trees& items) const;
    void unit(const Trees& items, Unit unit, bool atFileScope);
    void clause(const Trees& items, Unit unit, bool atFileScope);
    void statement(const Tree& tree);
    void body(const Tree& tree, bool beforeElse = false);
    void loop(const Tree& tree);
    void declaration(const Tree& tree, bool atFileScope);
    void declarator(const Tree& variable);
    void function(const Tree& tree);
    void parameters(const Tree& function);

    const Dialect& dialect_;
    Names names_;
    const Includes* includes_;
    bool opensStd_;
    Spellings spellings_;
    Writer out_;
    Needs needs_;
    std::set<std::string> kept_;
    std::size_t stdBytes_ = 0;
};

}  // namespace golf
