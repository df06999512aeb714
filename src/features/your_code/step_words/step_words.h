// These functions describe one step of a recording in words.
#pragma once

#include "general/recording/recording.h"

namespace curling {

enum class ArgumentStyle : std::uint8_t { ValuesOnly, WithNames };
// This returns a text such as "place(2)" or "place(row = 2)". An argument of more than `longest` bytes is shortened.
std::string callText(const Recording& recording, Id call, ArgumentStyle style, std::size_t longest = 24);
// This returns a text such as "c = 2" for the loop that made the call. It is empty if no loop did.
std::string choiceText(const Recording& recording, Id call);

// This is the line that the step's sentence is about. For a call, it is the line that makes the call.
Id lineOfStep(const Recording& recording, Id step);
// If the sentence `looksAhead`, it may tell which line comes next.
std::string stepSentence(const Recording& recording, Id step, bool looksAhead = true);
// This says how the recording ends. It is empty while the program is still being recorded.
std::string endSentence(const Recording& recording);

}  // namespace curling
