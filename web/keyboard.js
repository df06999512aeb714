// Keys. The program gets the plain ones and its own shortcuts; the browser and a text field keep the rest.

page.keyboard = {
  // Whether it also works while typing, by shortcut.
  claimed: new Map(),

  claim(key, ctrl, shift, alt, whileTyping) {
    const name = shortcutName({key, ctrl, shift, alt});
    this.claimed.set(name, whileTyping || this.claimed.get(name) === true);
  },

  // Down and up at once: macOS reports no release while Command is held, and the system does the repeating.
  press(shortcut) {
    loop.send({kind: 'key', down: true, ...shortcut}, {kind: 'key', down: false, key: shortcut.key, shift: shortcut.shift});
  },
};

function shortcutName({key, ctrl, shift, alt}) {
  return [ctrl && 'Ctrl', shift && 'Shift', alt && 'Alt', key].filter(Boolean).join('+');
}

function shortcutOf(event) {
  // Firefox reports a Mac's Option as AltGr too.
  const typedWithAltGr = event.getModifierState('AltGraph') && !/^(Mac|iP)/.test(navigator.platform);
  let key = event.key.toLowerCase();
  // Option on a Mac, another alphabet or an input method gives some other sign: the key's place then decides.
  if (/^(process|dead|[^ -~])$/u.test(key)) key = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase() ?? '';
  if (key === '+') key = '=';
  // Shift may be what it takes to type a sign, and a clicker sends Shift+F5.
  const shiftCounts = !/^([^a-z ]|f5)$/.test(key);
  return {
    key,
    ctrl: (event.ctrlKey || event.metaKey) && !typedWithAltGr,
    shift: event.shiftKey && shiftCounts,
    alt: event.altKey && !typedWithAltGr,
    repeat: event.repeat,
  };
}

function isOursInField(field, shortcut) {
  if (shortcut.key === 'enter' && field.localName === 'textarea') return shortcut.ctrl;
  // On a Mac, Option types letters.
  if (shortcut.alt) return false;
  return (!shortcut.ctrl && ['tab', 'escape', 'enter'].includes(shortcut.key)) || page.keyboard.claimed.get(shortcutName(shortcut));
}

function isOurs(shortcut) {
  // The browser's own paste needs no permission.
  if (shortcutName(shortcut) === 'Ctrl+v') return false;
  const plain = !shortcut.ctrl && !shortcut.alt && /^(.|arrow.*|page.*|home|end|enter|escape|tab)$/.test(shortcut.key);
  return plain || page.keyboard.claimed.has(shortcutName(shortcut));
}

addEventListener('keydown', event => {
  if (!loop.running || event.key === undefined) return;
  if (event.key === 'Shift') return loop.post({kind: 'key', key: 'shift', down: true, shift: true});
  const shortcut = shortcutOf(event);
  if (isField(event.target)) {
    // Safari has ended the composition by the time that it reports the Enter which did so, but still gives it this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (!isOursInField(event.target, shortcut)) return;
  } else if (!isOurs(shortcut)) {
    return;
  }
  event.preventDefault();
  const control = page.mirror.controlOf(event.target);
  if (control?.role === 'menu' && ['enter', ' '].includes(shortcut.key)) return page.mirror.activate(control);
  page.keyboard.press(shortcut);
});

const releaseShift = () => loop.post({kind: 'key', key: 'shift', down: false});
addEventListener('keyup', event => event.key === 'Shift' && releaseShift());
addEventListener('blur', releaseShift);
