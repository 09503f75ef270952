// The messages between the harness and the runner. Requests arrive on standard input, and replies
// leave on standard output. The other end is golfbench/system/lane.py.
//
// A number is 8 bytes in the machine's own order. A text is its size and then its bytes, and a list
// is its length and then its texts. A message is a text that holds such fields.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace golf {

class Request {
  public:
    /// Waits for the next request. Throws Dismissed where there will be none.
    static Request receive();

    std::int64_t number();
    /// A number of microseconds.
    double seconds();
    std::string text();
    std::vector<std::string> list();
    [[nodiscard]] bool hasMore() const { return at_ < data_.size(); }

  private:
    std::string data_;
    std::size_t at_ = 0;
};

class Reply {
  public:
    /// The first field of every reply says whether the rest is the text of a Trouble.
    explicit Reply(bool isTrouble = false);

    Reply& number(std::int64_t value);
    Reply& seconds(double value);
    /// Bytes that end the reply, or whose size an earlier field gives.
    Reply& bytes(const std::string& value);
    [[nodiscard]] std::size_t size() const { return data_.size(); }
    void send();

  private:
    std::string data_;
};

}  // namespace golf
