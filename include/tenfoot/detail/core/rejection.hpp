#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "tenfoot/detail/base/enums.hpp"
#include "tenfoot/detail/base/text.hpp"
#include "tenfoot/detail/core/rejection_codes.hpp"

namespace tenfoot {

#define TF_DETAIL_ENUMERATOR(name, code) name,
/// Why something was refused.
enum class Why : std::uint16_t { TF_REJECTIONS(TF_DETAIL_ENUMERATOR) };
#undef TF_DETAIL_ENUMERATOR

std::string_view code_of(Why why);

/// One named fact about a refusal.
struct Param {
    using Value = std::variant<bool, std::int64_t, Text, std::vector<Text>>;

    Param(std::string_view key, const Text& text);
    Param(std::string_view key, std::vector<Text> texts);
    template <std::integral Number>
    Param(std::string_view key, Number number) : key(key) {
        value.emplace<std::conditional_t<std::same_as<Number, bool>, bool, std::int64_t>>(number);
    }
    template <SpeltEnum E>
    Param(std::string_view key, E word) : Param(key, Text(name_of(word))) {}

    std::string_view key;  ///< A literal.
    Value value;
};

/// A move that the rules do not allow. It is an ordinary answer, and costs no dice and no time.
struct Rejection {
    Why why;
    std::vector<Param> params;

    std::string_view code() const { return code_of(why); }
    const Param::Value* find(std::string_view key) const;
};

/// Empty if there is no objection. Every check returns one, so an empty one is a null pointer and costs no more.
class Rejections {
public:
    using value_type = Rejection;
    using const_iterator = const Rejection*;

    Rejections() = default;
    Rejections(const Rejections& other) : list_(other.list_ ? copy(*other.list_) : nullptr) {}
    Rejections(Rejections&& other) noexcept : list_(std::exchange(other.list_, nullptr)) {}
    Rejections& operator=(Rejections other) noexcept {
        std::swap(list_, other.list_);
        return *this;
    }
    [[gnu::always_inline]] ~Rejections() {
        if (list_) discard(list_);
    }

    bool empty() const { return list_ == nullptr; }
    std::size_t size() const { return list_ ? list_->size() : 0; }
    const Rejection* begin() const { return list_ ? list_->data() : nullptr; }
    const Rejection* end() const { return begin() + size(); }
    const Rejection& front() const { return (*this)[0]; }
    /// Throws `std::out_of_range` if there is no such rejection.
    const Rejection& operator[](std::size_t index) const;
    [[gnu::cold]] void push_back(Rejection rejection);

private:
    using List = std::vector<Rejection>;
    [[gnu::cold]] static List* copy(const List& list);
    [[gnu::cold]] static void discard(List* list);

    List* list_ = nullptr;
};

/// `return refuse(Why::door_locked, {{"direction", side}});`
[[gnu::cold]] Rejections refuse(Why why, std::initializer_list<Param> params = {});

/// What a check found: a plan that can be carried out without further question, or the reasons why not.
template <class Plan>
class [[nodiscard]] Checked {
public:
    Checked() = default;
    Checked(Plan plan) : plan_(std::move(plan)) {}
    Checked(Rejections rejections) : rejections_(std::move(rejections)) {}

    explicit operator bool() const { return rejections_.empty(); }
    Plan& operator*() { return plan_; }
    const Plan& operator*() const { return plan_; }
    Plan* operator->() { return &plan_; }
    const Plan* operator->() const { return &plan_; }
    const Rejections& rejections() const& { return rejections_; }
    void refuse(Rejection rejection) { rejections_.push_back(std::move(rejection)); }
    Rejections rejections() && { return std::move(rejections_); }

private:
    Plan plan_ = Plan();
    Rejections rejections_;
};

/// Returns from the enclosing check if `verdict` holds any rejection.
#define TF_REQUIRE(verdict) \
    if (::tenfoot::Rejections objections = (verdict); !objections.empty()) return objections

/// Declares `name` as the plan of a `Checked`, or returns its rejections from the enclosing check.
#define TF_TRY(name, checked)                                           \
    auto name##_checked = (checked);                                    \
    if (!name##_checked) return std::move(name##_checked).rejections(); \
    auto& name = *name##_checked

}  // namespace tenfoot
