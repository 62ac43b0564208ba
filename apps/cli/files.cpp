#include "cli/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_ending = ".part";

[[noreturn]] void refuse_writing(const fs::path& path, int cause) {
    throw Error(Faults{{.message = std::string("cannot be written: ") + std::strerror(cause), .file = path.string()}});
}

/// The end of a chain of links, which need not exist yet.
fs::path behind_links(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code absent;
    fs::path target = path;
    for (int links = 0; fs::is_symlink(target, absent); ++links) {
        if (links == most_links) refuse_writing(path, ELOOP);
        target = target.parent_path() / fs::read_symlink(target, absent);
    }
    return target;
}

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

/// Renaming a draft over a pipe or a device would replace it, and over a file with several names would part them.
bool is_written_in_place(const struct stat& old) { return !S_ISREG(old.st_mode) || old.st_nlink > 1; }

/// 0, or the cause of the failure.
int write_and_close(int file, std::string_view contents) {
    if (file < 0) return errno;
    int cause = 0;
    while (!contents.empty() && cause == 0) {
        const ssize_t written = ::write(file, contents.data(), contents.size());
        if (written < 0 && errno != EINTR) cause = errno;
        if (written > 0) contents.remove_prefix(static_cast<std::size_t>(written));
    }
    // A pipe cannot be synced.
    if (cause == 0 && fsync(file) != 0 && errno != EINVAL) cause = errno;
    return close(file) != 0 && cause == 0 ? errno : cause;
}

}  // namespace

void require_writable(const fs::path& path) {
    struct stat old{};
    if (stat(path.c_str(), &old) == 0) {
        if (S_ISDIR(old.st_mode)) refuse_writing(path, EISDIR);
        if (access(path.c_str(), W_OK) != 0) refuse_writing(path, errno);
        if (is_written_in_place(old)) return;
    } else if (errno != ENOENT || path.empty()) {
        refuse_writing(path, errno);
    }
    if (access(folder_of(behind_links(path)).c_str(), W_OK | X_OK) != 0) refuse_writing(path, errno);
}

void write_file(const fs::path& path, std::string_view contents) {
    require_writable(path);
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && is_written_in_place(old)) {
        if (const int cause = write_and_close(open(path.c_str(), O_WRONLY | O_TRUNC), contents))
            refuse_writing(path, cause);
        return;
    }
    const fs::path target = behind_links(path);
    clear_drafts(folder_of(target), target.filename().string());
    const std::string draft = target.string() + '.' + std::to_string(getpid()) + std::string(draft_ending);
    // A private file's draft must not be readable even for a moment.
    const int file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (file >= 0 && exists) {
        std::ignore = fchown(file, old.st_uid, old.st_gid);  // Only root may give a file away.
        fchmod(file, old.st_mode & 07777);
    }
    int cause = write_and_close(file, contents);
    if (cause == 0 && std::rename(draft.c_str(), target.c_str()) != 0) cause = errno;
    if (cause == 0) return;
    std::remove(draft.c_str());
    refuse_writing(path, cause);
}

void append_to_file(const fs::path& path, std::string_view more) {
    if (const int cause = write_and_close(open(path.c_str(), O_WRONLY | O_APPEND), more)) refuse_writing(path, cause);
}

void clear_drafts(const fs::path& folder, const std::string& name) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        const fs::path numbered = entry.path().stem();  // NAME.PID
        if (entry.path().extension() != draft_ending || !numbered.has_extension()) continue;
        if (!name.empty() && numbered.stem() != name) continue;
        const std::int64_t writer = wire::Json::string(numbered.extension().string().substr(1)).integer().value_or(0);
        if (writer <= 0 || writer > std::numeric_limits<pid_t>::max()) continue;
        if (writer == getpid() || (::kill(static_cast<pid_t>(writer), 0) != 0 && errno == ESRCH))
            fs::remove(entry.path(), absent);
    }
}

}  // namespace tenfoot::cli
