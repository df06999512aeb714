// An element for each control on the canvas, with its role, name and state. The focus is the same in both.

const kAriaRoles = {
  button: 'button', checkbox: 'checkbox', radio: 'radio', tab: 'tab', menu: 'button', dropdown: 'button', item: 'menuitem', row: 'button', text: 'paragraph',
  reader: 'document', hotspot: 'note', drawing: 'img', splitter: 'separator', progress: 'progressbar',
};
const kCheckedAs = {button: 'aria-pressed', checkbox: 'aria-checked', radio: 'aria-checked', tab: 'aria-selected', menu: 'aria-expanded',
  dropdown: 'aria-expanded', item: 'aria-checked', row: 'aria-current'};

const kGroupRoles = {radio: 'radiogroup', tab: 'tablist'};

const opensMenu = role => role === 'menu' || role === 'dropdown';

function isField(element) {
  return element.localName === 'input' || element.localName === 'textarea';
}

// Setting what is there already would make a screen reader say it again.
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Moving an element would take the focus from it.
function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index] ?? null));
}

function describe({element, role, name, value, disabled, checked, x, y, width, height}) {
  setAttribute(element, 'style', null);
  Object.assign(element.style, {left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px`});
  setAttribute(element, 'aria-disabled', disabled || null);
  if (role === 'text' || role === 'reader') setText(element, name);
  else setAttribute(element, 'aria-label', name);
  if (role === 'field') {
    // The browser's field has its own rules for line ends, so the two are compared as the program last had it.
    if (element.told !== value && element.value !== value) element.value = value;
    element.told = value;
    return;
  }
  setAttribute(element, 'role', role === 'item' && checked ? 'menuitemcheckbox' : kAriaRoles[role]);
  setAttribute(element, 'tabindex', role === 'text' || role === 'progress' ? null : 0);
  setAttribute(element, 'aria-haspopup', opensMenu(role) ? 'menu' : null);
  if (kCheckedAs[role]) setAttribute(element, kCheckedAs[role], checked || (['button', 'item', 'row'].includes(role) ? null : false));
}

page.mirror = {
  controls: [],
  elements: new Map(),
  movingFocus: false,
  dialog: Object.assign(document.createElement('div'), {role: 'dialog', ariaModal: 'true', tabIndex: -1}),
  menu: Object.assign(document.createElement('div'), {role: 'menu'}),

  controlOf(element) {
    return this.controls.find(control => control.element === element);
  },

  // What a finger can mean. An open menu lies over everything else.
  targets() {
    const overAll = this.controls.some(control => opensMenu(control.role) && control.checked);
    return this.controls.filter(({role, width, height}) =>
      width > 4 && height > 4 && (overAll ? opensMenu(role) || role === 'item' : !['text', 'progress'].includes(role)));
  },

  activate(control) {
    if (control.role === 'menu') return loop.send(...clickAt({x: control.x + control.width / 2, y: control.y + control.height / 2}), {kind: 'leave'});
    loop.send({kind: 'focus', id: control.id});
    page.keyboard.press({key: 'enter'});
  },

  update(json) {
    const {scale, colors, controls, story, notice} = JSON.parse(json);
    const point = scale / page.screen.scale;
    document.documentElement.style.setProperty('--point', `${point}px`);
    for (const name in colors) document.documentElement.style.setProperty(`--${name}`, colors[name]);

    const title = controls[0]?.[1] === 'dialog' ? controls.shift()[2] : null;
    const before = this.elements;
    this.elements = new Map();
    this.controls = controls.map(row => {
      const [id, role, name, value, x, y, width, height, disabled, checked, focused, multiline, group, groupName] = row;
      let key = `${role} ${id}`;
      while (this.elements.has(key)) key += '+';
      const element = before.get(key) ?? document.createElement(role !== 'field' ? 'div' : multiline ? 'textarea' : 'input');
      this.elements.set(key, element);
      const control = {id, role, name, value, disabled, checked, focused, element, group, groupName, x: x * point, y: y * point, width: width * point, height: height * point};
      const described = `${point} ${row}`;
      if (element.described !== described) describe(control);
      element.described = described;
      element.dataset.id ??= id;
      return control;
    });

    this.movingFocus = true;
    setChildren(this.menu, this.controls.filter(control => control.role === 'item').map(control => control.element));
    const all = [...this.grouped(this.controls.filter(control => control.role !== 'item')), ...this.menu.children.length > 0 ? [this.menu] : []];
    setAttribute(this.dialog, 'aria-label', title);
    setChildren(this.dialog, title === null ? [] : all);
    setChildren(byId('controls'), title === null ? all : [this.dialog]);
    this.followFocus(title === null ? byId('window') : this.dialog);
    this.movingFocus = false;
    if (title === null) setText(byId('story'), story);
    setText(byId('notice'), notice);
  },

  // This returns the controls' elements, with the radio buttons or tabs of each group inside an element of their own.
  grouped(controls) {
    const members = new Map();
    const elements = [];
    for (const {element, role, group, groupName} of controls) {
      if (group === 0) {
        elements.push(element);
        continue;
      }
      if (!members.has(group)) {
        // A group keeps its element, because moving a member would take the focus from it.
        const holder = element.parentElement?.role === kGroupRoles[role] && !elements.includes(element.parentElement)
          ? element.parentElement : Object.assign(document.createElement('div'), {role: kGroupRoles[role]});
        setAttribute(holder, 'aria-label', groupName || null);
        members.set(group, {holder, children: []});
        elements.push(holder);
      }
      members.get(group).children.push(element);
    }
    for (const {holder, children} of members.values()) setChildren(holder, children);
    return elements;
  },

  followFocus(otherwise) {
    const wanted = this.controls.find(control => control.focused)?.element ?? otherwise;
    const active = document.activeElement;
    // The program's own focus is never on a title of the menu bar.
    const onTitle = wanted === otherwise && this.controlOf(active)?.role === 'menu';
    if (wanted === active || onTitle || (window.top !== window && !document.hasFocus())) return;
    wanted.focus({preventScroll: !isField(wanted)});
    if (wanted.localName === 'input') wanted.select();
  },
};

byId('controls').addEventListener('focusin', ({target}) => {
  const control = page.mirror.controlOf(target);
  if (control && control.role !== 'menu' && !page.mirror.movingFocus) loop.send({kind: 'focus', id: control.id});
});
// As when the on-screen keyboard is put away.
byId('controls').addEventListener('focusout', ({target, relatedTarget}) => {
  if (isField(target) && !relatedTarget && document.hasFocus() && !page.mirror.movingFocus) loop.post({kind: 'unfocus'});
});
byId('controls').addEventListener('input', ({target}) => loop.send({kind: 'typed', id: target.dataset.id, text: target.value}));
