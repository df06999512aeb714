// Enter, Tab and Backspace keep a program's indentation. The rules are those of src/general/controls/indentation.h.

declare const Module: {
  indentationOfNewLine(before: string): string;
  indentationUnitOf(text: string): string;
  spacesBackToLevel(before: string): number;
};

// Only this command keeps the field's own Undo.
function replace(field: HTMLTextAreaElement, start: number, end: number, text: string): void {
  field.setSelectionRange(start, end);
  document.execCommand(text ? 'insertText' : 'delete', false, text);
}

// Tab indents the selected lines, and does not replace them.
function indent(field: HTMLTextAreaElement): void {
  const {value, selectionStart, selectionEnd} = field;
  const unit = Module.indentationUnitOf(value);
  if (selectionStart === selectionEnd) return replace(field, selectionStart, selectionEnd, unit);
  const first = value.slice(0, selectionStart).lastIndexOf('\n') + 1;
  const lines = value.slice(first, selectionEnd).replace(/^(?=.)/gm, unit);
  replace(field, first, selectionEnd, lines);
  field.setSelectionRange(first, first + lines.length);
}

// An on-screen keyboard may send no keys, so these two are known by what they would do to the text.
function keepIndentation(field: HTMLTextAreaElement, event: InputEvent): void {
  const {value, selectionStart: start, selectionEnd: end} = field;
  const before = value.slice(0, start);
  if (event.inputType === 'insertLineBreak') {
    event.preventDefault();
    replace(field, start, end, `\n${Module.indentationOfNewLine(before)}`);
  } else if (event.inputType === 'deleteContentBackward' && start === end && before.endsWith(' ')) {
    event.preventDefault();
    replace(field, start - 1 - Module.spacesBackToLevel(before.slice(0, -1)), end, '');
  }
}

export function indentAsOnDesktop(field: HTMLTextAreaElement): void {
  field.addEventListener('beforeinput', event => event.isComposing || keepIndentation(field, event));
  field.addEventListener('keydown', event => {
    if (event.key !== 'Tab' || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    indent(field);
  });
}
