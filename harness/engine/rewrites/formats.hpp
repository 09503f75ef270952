// Any printing expression as a format and its arguments, and back again.
#pragma once

#include "rewrites/toolkit.hpp"

namespace golf {

struct Output {
    /// A String, a Choice between formats, or any other expression.
    Tree format;
    Trees arguments;
};

/// Plain text, or with values, one conversion such as %*d.
struct Piece {
    std::string text;
    Trees values;
};
using Pieces = std::vector<Piece>;

/// For printf, puts, putchar and a chain on cout.
std::optional<Output> outputOf(const Program& program, const Tree& tree);
/// Only where the format is one String. Constant arguments become text.
std::optional<Pieces> piecesOf(const Output& output);
Output outputFrom(const Pieces& pieces);

Tree asPrintf(const Output& output);
/// Null if a conversion has no simple form on a stream.
Tree asStream(const Program& program, const Output& output);

/// The texts that a String, or a Choice between them, may be; none for anything else.
std::vector<std::string> textsOf(const Tree& format);
Tree mapTexts(const Tree& format, const std::function<std::string(const std::string&)>& change);

/// The operands of a chain such as cin>>a>>b that starts at this stream; none for anything else.
Trees chainItems(const Tree& tree, std::string_view stream);
/// Whether the site is a whole chain or call, and its value matters little.
bool standsAlone(const Site& site);

/// False if it matters that printf computes all its arguments, in any order, before it prints.
bool keepsOrder(const Program& program, const Output& output);
/// False if the program takes the streams out of step with stdio, or gives them a setting, such as
/// `fixed`, that a format for one chain alone would miss.
bool mayMixStdio(const Program& program);

}  // namespace golf
