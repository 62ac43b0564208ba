#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <utility>

#include "tenfoot/detail/base/assert.hpp"

namespace tenfoot {

/// A vector whose first `N` elements need no allocation.
template <class T, std::size_t N>
class SmallVector {
public:
    using value_type = T;
    using iterator = T*;
    using const_iterator = const T*;

    SmallVector() {}  // NOLINT(modernize-use-equals-default): "= default" would zero the storage.
    SmallVector(std::initializer_list<T> values) { append(values); }
    SmallVector(const SmallVector& other) { copy_rest(other); }
    SmallVector(SmallVector&& other) noexcept { take(other); }
    SmallVector& operator=(const SmallVector& other) {
        if (this != &other) {
            truncate(other.size_);
            std::copy_n(other.data_, size_, data_);
            copy_rest(other);
        }
        return *this;
    }
    SmallVector& operator=(SmallVector&& other) noexcept {
        if (this != &other) {
            discard();
            take(other);
        }
        return *this;
    }
    ~SmallVector() {
        std::destroy(begin(), end());
        free_storage();
    }

    T* data() { return data_; }
    const T* data() const { return data_; }
    T* begin() { return data_; }
    T* end() { return data_ + size_; }
    const T* begin() const { return data_; }
    const T* end() const { return data_ + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    T& operator[](std::size_t index) {
        TF_ASSERT_SLOW(index < size_);
        return data_[index];
    }
    const T& operator[](std::size_t index) const {
        TF_ASSERT_SLOW(index < size_);
        return data_[index];
    }
    T& front() { return (*this)[0]; }
    T& back() { return (*this)[size_ - 1]; }
    const T& front() const { return (*this)[0]; }
    const T& back() const { return (*this)[size_ - 1]; }

    template <class... Arguments>
    T& emplace_back(Arguments&&... arguments) {
        if (size_ == capacity_) [[unlikely]] {
            // Growing moves the elements, and an argument that is not a temporary may be one of them.
            if constexpr ((std::is_lvalue_reference_v<Arguments> || ...))
                return grow_with(std::forward<Arguments>(arguments)...);
            grow_to(2 * capacity_);
        }
        return *::new (data_ + size_++) T(std::forward<Arguments>(arguments)...);
    }
    void push_back(const T& value) { emplace_back(value); }
    void push_back(T&& value) { emplace_back(std::move(value)); }
    template <class Range>
    void append(const Range& values) {
        for (const auto& value : values) emplace_back(value);
    }

    /// Appends `make(source)` for each source, making room only once. `make` must not throw.
    template <class Range, class Make>
    void append(const Range& sources, Make make) {
        const auto count = static_cast<std::uint32_t>(size_ + sources.size());
        if (count > capacity_) [[unlikely]]
            grow_to(count);
        T* next = end();
        for (const auto& source : sources) ::new (next++) T(make(source));
        size_ = count;
    }

    /// Appends default values until there are at least `count`.
    void pad_to(std::size_t count) {
        if (count <= size_) return;
        if (count > capacity_) grow_to(static_cast<std::uint32_t>(count));
        std::uninitialized_value_construct(end(), data_ + count);
        size_ = static_cast<std::uint32_t>(count);
    }

    T* erase(T* first, T* last) {
        if (first != last) truncate(static_cast<std::size_t>(std::move(last, end(), first) - data_));
        return first;
    }
    T* erase(T* position) { return erase(position, position + 1); }
    template <class Predicate>
    void erase_if(Predicate unwanted) {
        erase(std::remove_if(begin(), end(), unwanted), end());
    }
    /// Keeps at most the first `count` elements.
    void truncate(std::size_t count) {
        if (count >= size_) return;
        std::destroy(data_ + count, end());
        size_ = static_cast<std::uint32_t>(count);
    }
    void pop_back() {
        std::destroy_at(&back());
        --size_;
    }
    void clear() {
        std::destroy(begin(), end());
        size_ = 0;
    }

    friend bool operator==(const SmallVector& a, const SmallVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    T* in_place() { return reinterpret_cast<T*>(storage_); }

    /// Appends those of `other` that lie beyond this one's size.
    void copy_rest(const SmallVector& other) {
        if (other.size_ > capacity_) [[unlikely]]
            grow_to(other.size_);
        for (; size_ < other.size_; ++size_) ::new (data_ + size_) T(other.data_[size_]);
    }
    [[gnu::cold, gnu::noinline]] void grow_to(std::uint32_t capacity) {
        const std::uint32_t count = size_;
        T* grown = std::allocator<T>().allocate(capacity);
        std::uninitialized_move(begin(), end(), grown);
        discard();
        data_ = grown;
        capacity_ = capacity;
        size_ = count;
    }
    template <class... Arguments>
    [[gnu::cold, gnu::noinline]] T& grow_with(Arguments&&... arguments) {
        T value(std::forward<Arguments>(arguments)...);
        grow_to(2 * capacity_);
        return *::new (data_ + size_++) T(std::move(value));
    }
    void free_storage() {
        if (capacity_ != N) [[unlikely]]
            std::allocator<T>().deallocate(data_, capacity_);
    }

    void discard() {
        clear();
        free_storage();
        data_ = in_place();
        capacity_ = N;
    }
    void take(SmallVector& other) {
        if (other.capacity_ == N) {
            for (T& value : other) ::new (data_ + size_++) T(std::move(value));
            other.clear();
            return;
        }
        data_ = std::exchange(other.data_, other.in_place());
        size_ = std::exchange(other.size_, 0);
        capacity_ = std::exchange(other.capacity_, N);
    }

    T* data_ = in_place();
    std::uint32_t size_ = 0;
    std::uint32_t capacity_ = N;
    alignas(T) std::byte storage_[N * sizeof(T)];  // NOLINT(bugprone-sizeof-expression): T may be a pointer.
};

}  // namespace tenfoot
