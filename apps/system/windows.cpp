#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <bcrypt.h>

#include <csignal>

#include "system/system.hpp"
#include "tenfoot/detail/base/errors.hpp"

namespace tenfoot::os {
namespace {

HANDLE handle_of(int file) { return reinterpret_cast<HANDLE>(_get_osfhandle(file)); }

}  // namespace

/// `windows.manifest` has arguments and names of files in UTF-8 too.
void prepare_streams() {
    _fmode = _O_BINARY;
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCP(CP_UTF8);
    if (DWORD mode = 0; GetConsoleMode(handle_of(_fileno(stderr)), &mode))
        SetConsoleMode(handle_of(_fileno(stderr)), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::filesystem::path executable() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, 0);
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

std::filesystem::path data_folder() {
    const wchar_t* data = _wgetenv(L"LOCALAPPDATA");
    if (!data || *data == 0) throw Error("there is nowhere to keep saves: set LOCALAPPDATA");
    return data;
}

bool fill_with_entropy(std::span<std::byte> bytes) {
    return BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(bytes.data()), static_cast<ULONG>(bytes.size()),
                           BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

void catch_stop_signals(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) std::signal(signal, handler);
}

bool has_ended(std::int64_t process) {
    const HANDLE running = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(process));
    if (!running) return GetLastError() == ERROR_INVALID_PARAMETER;
    CloseHandle(running);
    return false;
}

int may_add_files_to(const std::filesystem::path& folder) { return _waccess(folder.c_str(), W_OK) == 0 ? 0 : errno; }

int flush_to_disk(int file) { return GetFileType(handle_of(file)) != FILE_TYPE_DISK || _commit(file) == 0 ? 0 : errno; }

int lock_byte(std::FILE* file, int offset) {
    if (LockFile(handle_of(_fileno(file)), static_cast<DWORD>(offset), 0, 1, 0)) return 0;
    return GetLastError() == ERROR_LOCK_VIOLATION ? EAGAIN : EACCES;
}

/// A file takes them from its folder.
void copy_permissions(const std::filesystem::path& /*from*/, int /*file*/) {}

}  // namespace tenfoot::os
