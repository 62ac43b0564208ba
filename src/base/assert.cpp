#include "tenfoot/detail/base/assert.hpp"

#include <stdexcept>
#include <string>
#include <string_view>

namespace tenfoot {

[[gnu::noinline]] void fail_assertion(const char* condition, const char* file, int line) {
    const std::string_view path = file;
    throw std::logic_error("a bug in Tenfoot: " + std::string(path.substr(path.rfind('/') + 1)) + ':' +
                           std::to_string(line) + " expects " + condition);
}

}  // namespace tenfoot
