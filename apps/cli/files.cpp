#include "cli/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>

#include "system/system.hpp"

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
bool is_written_in_place(const fs::path& path) {
    std::error_code absent;
    return fs::exists(path, absent) && (!fs::is_regular_file(path, absent) || fs::hard_link_count(path, absent) > 1);
}

/// 0, or the cause of the failure.
int write_and_close(int file, std::string_view contents) {
    if (file < 0) return errno;
    int cause = 0;
    while (!contents.empty() && cause == 0) {
        const ssize_t written = ::write(file, contents.data(), contents.size());
        if (written < 0 && errno != EINTR) cause = errno;
        if (written > 0) contents.remove_prefix(static_cast<std::size_t>(written));
    }
    if (cause == 0) cause = os::flush_to_disk(file);
    return close(file) != 0 && cause == 0 ? errno : cause;
}

}  // namespace

void require_writable(const fs::path& path) {
    if (std::error_code absent; fs::is_directory(path, absent)) refuse_writing(path, EISDIR);
    if (access(path.string().c_str(), W_OK) != 0 && (errno != ENOENT || path.empty())) refuse_writing(path, errno);
    if (is_written_in_place(path)) return;
    if (const int cause = os::may_add_files_to(folder_of(behind_links(path)))) refuse_writing(path, cause);
}

void write_file(const fs::path& path, std::string_view contents) {
    require_writable(path);
    if (is_written_in_place(path)) {
        if (const int cause = write_and_close(open(path.string().c_str(), O_WRONLY | O_TRUNC), contents))
            refuse_writing(path, cause);
        return;
    }
    const fs::path target = behind_links(path);
    clear_drafts(folder_of(target), target.filename().string());
    const std::string draft = target.string() + '.' + std::to_string(getpid()) + std::string(draft_ending);
    std::error_code failure;
    const bool exists = fs::exists(target, failure);
    // A private file's draft must not be readable even for a moment.
    const int file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (file >= 0 && exists) os::copy_permissions(target, file);
    int cause = write_and_close(file, contents);
    if (cause == 0) {
        fs::rename(os::path_of(draft), target, failure);
        if (!failure) return;
        cause = failure.default_error_condition().value();
    }
    std::remove(draft.c_str());
    refuse_writing(path, cause);
}

void append_to_file(const fs::path& path, std::string_view more) {
    if (const int cause = write_and_close(open(path.string().c_str(), O_WRONLY | O_APPEND), more))
        refuse_writing(path, cause);
}

void clear_drafts(const fs::path& folder, const std::string& name) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        const fs::path numbered = entry.path().stem();  // NAME.PID
        if (entry.path().extension() != draft_ending || !numbered.has_extension()) continue;
        if (!name.empty() && numbered.stem().string() != name) continue;
        const std::int64_t writer = wire::Json::string(numbered.extension().string().substr(1)).integer().value_or(0);
        if (writer > 0 && (writer == getpid() || os::has_ended(writer))) fs::remove(entry.path(), absent);
    }
}

}  // namespace tenfoot::cli
