#include "scratch.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <cstdlib>

#include "trouble.hpp"

namespace golf {
namespace {

void empty(const std::string& folder);

/// Never follows a symbolic link, because `unlink` removes the link itself.
void removeTree(const std::string& path) {
    struct stat status {};
    if (unlink(path.c_str()) == 0 || lstat(path.c_str(), &status) != 0) return;
    if (!S_ISDIR(status.st_mode)) return;
    chmod(path.c_str(), S_IRWXU);
    empty(path);
    rmdir(path.c_str());
}

void empty(const std::string& folder) {
    const std::string prefix = folder + "/";
    for (const std::string& name : namesIn(folder)) removeTree(prefix + name);
}

bool isFull(const std::string& folder) {
    struct statvfs disk {};
    if (statvfs(folder.c_str(), &disk) != 0) return false;
    return (disk.f_blocks > 0 && disk.f_bavail == 0) || (disk.f_files > 0 && disk.f_favail == 0);
}

}  // namespace

std::vector<std::string> namesIn(const std::string& folder) {
    std::vector<std::string> names;
    if (DIR* listing = opendir(folder.c_str())) {
        while (const dirent* entry = readdir(listing)) {
            const std::string name = entry->d_name;
            if (name != "." && name != "..") names.push_back(name);
        }
        closedir(listing);
    }
    return names;
}

Scratch::Scratch(const std::string& parent) : parent_(parent), root_(parent + "/golf-XXXXXX") {
    must(mkdtemp(root_.data()) == nullptr ? -1 : 0, parent_);
    run_ = root_ + "/run";
    if (mkdir(run_.c_str(), S_IRWXU) != 0) {
        const std::string why = std::strerror(errno);
        rmdir(root_.c_str());
        throw Trouble{parent_ + ": " + why};
    }
}

Scratch::~Scratch() {
    removeTree(root_);
}

std::string Scratch::linkTo(const std::string& library) const {
    const std::string name = library.substr(library.rfind('/'));
    if (symlink(library.c_str(), (root_ + name).c_str()) != 0 && errno != EEXIST) must(-1, parent_);
    return ".." + name;
}

void Scratch::clearRunFolder() const {
    struct stat status {};
    const bool intact = lstat(run_.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
                        (status.st_mode & S_IRWXU) == S_IRWXU;
    if (intact && namesIn(run_).empty()) return;
    if (isFull(root_)) throw Trouble{parent_ + ": " + std::strerror(ENOSPC)};
    if (intact) return empty(run_);  // The sandbox knows the folder itself, and not its name.
    removeTree(run_);
    must(mkdir(run_.c_str(), S_IRWXU), parent_);
}

}  // namespace golf
