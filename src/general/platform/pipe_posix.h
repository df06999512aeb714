#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <string>
#include <system_error>

namespace curling {

// Neither end outlives an exec, and ours never blocks.
class Pipe {
 public:
  enum End : std::uint8_t { Read, Write };

  explicit Pipe(End ours) {
    if (pipe(ends_.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(ends_[ours], F_SETFL, O_NONBLOCK);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    shut(Read);
    shut(Write);
  }

  int operator[](End end) const { return ends_[end]; }
  void shut(End end) {
    if (ends_[end] >= 0) close(ends_[end]);
    ends_[end] = -1;
  }

  // This appends the waiting bytes until the text has `keep` bytes in all. It returns how many bytes it read.
  std::size_t drainInto(std::string& text, std::size_t keep) {
    std::array<char, 1U << 14U> buffer;
    const ssize_t count = ends_[Read] < 0 ? -1 : read(ends_[Read], buffer.data(), buffer.size());
    if (count == 0) shut(Read);
    if (count <= 0) return 0;
    text.append(buffer.data(), std::min<std::size_t>(count, keep - text.size()));
    return count;
  }

 private:
  std::array<int, 2> ends_{-1, -1};
};

}  // namespace curling
