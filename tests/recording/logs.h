// These functions make recordings from logs that a test writes itself.
#pragma once

#include "curling/formats/recorder_log.h"

namespace curling::test {

inline constexpr const char* kFinished = "[\"end\",\"finished\",0,\"\"]\n";

inline SharedRecording recordingOf(const std::string& log, const std::string& source = std::string(20, '\n'),
                                   SourceLanguage language = SourceLanguage::Python) {
  LogReader reader({"mine.py", language, source, ""});
  reader.read(log);
  return reader.recording();
}

inline constexpr const char* kFibonacciSource =
    "def fib(n):\n"
    "    if small(n):\n"
    "        return n\n"
    "    return fib(n - 1) + fib(n - 2)\n"
    "def small(n): return n < 2\n"
    "print(fib(5))\n";

// This writes the records of one call of fib, and returns its result.
inline int logFibonacci(int n, std::string& log) {
  const std::string argument = R"(["var","n",1,)" + std::to_string(n) + "]\n";
  log += "[\"call\",\"fib\",1,1]\n" + argument + "[\"line\",2]\n";
  log += "[\"call\",\"small\",5,1]\n" + argument + "[\"line\",5]\n[\"return\",5," + (n < 2 ? "true]\n" : "false]\n");
  const std::string line = n < 2 ? "3" : "4";
  log += "[\"line\"," + line + "]\n";
  int result = n;
  if (n >= 2) {
    result = logFibonacci(n - 1, log);
    result += logFibonacci(n - 2, log);
  }
  log += "[\"return\"," + line + "," + std::to_string(result) + "]\n";
  return result;
}

inline SharedRecording fibonacciRecording(int n = 5) {
  std::string log = "[\"line\",6]\n";
  const int result = logFibonacci(n, log);
  return recordingOf(log + R"(["print",")" + std::to_string(result) + "\\n\"]\n" + kFinished, kFibonacciSource);
}

}  // namespace curling::test
