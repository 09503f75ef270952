// The runner's temporary folder, which goes when the runner does.
#pragma once

#include <string>
#include <vector>

namespace golf {

/// A folder's entries, or none where it cannot be read.
std::vector<std::string> namesIn(const std::string& folder);

class Scratch {
  public:
    /// Makes a new folder inside `parent`.
    explicit Scratch(const std::string& parent);
    Scratch(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::string& root() const { return root_; }
    /// Where programs run.
    [[nodiscard]] const std::string& runFolder() const { return run_; }
    /// A path from the run folder to this library, for LD_PRELOAD, which holds no space or colon.
    [[nodiscard]] std::string linkTo(const std::string& library) const;
    /// Clears what a run left, so that the next cannot read it. Throws Trouble if the run left
    /// files on a full disk, because its writes may then have failed.
    void clearRunFolder() const;

  private:
    std::string parent_;
    std::string root_;
    std::string run_;
};

}  // namespace golf
