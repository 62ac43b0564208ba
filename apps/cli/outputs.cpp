#include "cli/outputs.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstring>

#include "tenfoot/base/errors.hpp"

namespace tenfoot::cli {

void write_file(const std::filesystem::path& path, std::string_view contents) {
    const std::string draft = path.string() + "." + std::to_string(getpid()) + ".part";
    std::FILE* file = std::fopen(draft.c_str(), "wb");
    bool written = file && std::fwrite(contents.data(), 1, contents.size(), file) == contents.size() &&
                   std::fflush(file) == 0 && fsync(fileno(file)) == 0;
    if (file && std::fclose(file) != 0) written = false;
    if (written && std::rename(draft.c_str(), path.c_str()) == 0) return;
    const std::string cause = std::strerror(errno);
    std::remove(draft.c_str());
    throw Error(Faults{{.message = "cannot be written: " + cause, .file = path.string()}});
}

}  // namespace tenfoot::cli
