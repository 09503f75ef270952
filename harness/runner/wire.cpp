#include "wire.hpp"

#include "signals.hpp"
#include "trouble.hpp"

namespace golf {
namespace {

constexpr double kMicrosecondsPerSecond = 1e6;
constexpr std::size_t kNumberSize = sizeof(std::int64_t);

std::string readExactly(std::size_t size) {
    std::string data(size, '\0');
    for (std::size_t at = 0; at < size;) {
        const ssize_t got = read(STDIN_FILENO, &data[at], size - at);
        if (got <= 0) throw Dismissed{};
        at += got;
    }
    return data;
}

}  // namespace

Request Request::receive() {
    awaitRequest();
    Request size;
    size.data_ = readExactly(kNumberSize);
    Request request;
    request.data_ = readExactly(size.number());
    return request;
}

std::int64_t Request::number() {
    std::int64_t value = 0;
    at_ += data_.copy(reinterpret_cast<char*>(&value), kNumberSize, at_);
    return value;
}

double Request::seconds() {
    return static_cast<double>(number()) / kMicrosecondsPerSecond;
}

std::string Request::text() {
    const std::size_t size = number();
    return data_.substr(std::exchange(at_, at_ + size), size);
}

std::vector<std::string> Request::list() {
    std::vector<std::string> texts(number());
    for (std::string& each : texts) each = text();
    return texts;
}

Reply::Reply(bool isTrouble) : data_(kNumberSize, '\0') {
    number(isTrouble ? 1 : 0);
}

Reply& Reply::number(std::int64_t value) {
    data_.append(reinterpret_cast<const char*>(&value), kNumberSize);
    return *this;
}

Reply& Reply::seconds(double value) {
    return number(static_cast<std::int64_t>(value * kMicrosecondsPerSecond));
}

Reply& Reply::bytes(const std::string& value) {
    data_ += value;
    return *this;
}

void Reply::send() {
    const std::uint64_t size = data_.size() - kNumberSize;
    std::memcpy(data_.data(), &size, kNumberSize);
    for (std::size_t at = 0; at < data_.size();) {
        const ssize_t written = write(STDOUT_FILENO, &data_[at], data_.size() - at);
        if (written < 0) return;  // The harness has gone, and the next wait will notice.
        at += written;
    }
}

}  // namespace golf
