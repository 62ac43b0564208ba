#include <fcntl.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <csignal>
#include <limits>
#include <tuple>

#include "system/system.hpp"
#include "tenfoot/detail/base/errors.hpp"

namespace tenfoot::os {

void prepare_streams() {}

std::filesystem::path executable() {
    std::error_code unknown;
#ifdef __APPLE__
    std::array<char, PATH_MAX> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data(), unknown);
#else
    return std::filesystem::canonical("/proc/self/exe", unknown);
#endif
}

/// As the XDG Base Directory Specification has it, which ignores a relative path.
std::filesystem::path data_folder() {
    const char* data = std::getenv("XDG_DATA_HOME");
    if (data && *data == '/') return data;
    const char* home = std::getenv("HOME");
    if (!home || *home == 0) throw Error("there is nowhere to keep saves: set HOME or XDG_DATA_HOME");
    return std::filesystem::path(home) / ".local/share";
}

bool fill_with_entropy(std::span<std::byte> bytes) { return getentropy(bytes.data(), bytes.size()) == 0; }

void catch_stop_signals(void (*handler)(int)) {
    struct sigaction action{};  // Without SA_RESTART.
    action.sa_handler = handler;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) sigaction(signal, &action, nullptr);
}

bool has_ended(std::int64_t process) {
    return process <= std::numeric_limits<pid_t>::max() && ::kill(static_cast<pid_t>(process), 0) != 0 &&
           errno == ESRCH;
}

int may_add_files_to(const std::filesystem::path& folder) {
    return access(folder.c_str(), W_OK | X_OK) == 0 ? 0 : errno;
}

/// A pipe cannot be synced.
int flush_to_disk(int file) { return fsync(file) == 0 || errno == EINVAL ? 0 : errno; }

int lock_byte(std::FILE* file, int offset) {
    struct flock byte{};
    byte.l_type = F_WRLCK;
    byte.l_start = offset;
    byte.l_len = 1;
    if (fcntl(fileno(file), F_SETLK, &byte) == 0) return 0;
    return errno == EACCES ? EAGAIN : errno;
}

void copy_permissions(const std::filesystem::path& from, int file) {
    struct stat old{};
    if (stat(from.c_str(), &old) != 0) return;
    std::ignore = fchown(file, old.st_uid, old.st_gid);  // Only root may give a file away.
    fchmod(file, old.st_mode & 07777);
}

}  // namespace tenfoot::os
