// The mouse, and fingers made into what a mouse does: a tap clicks, a drag paints or scrolls, holding is the right
// button, and two fingers pan and zoom.

const kTapSlop = 8;
const kFingerRadius = 22;
const kHoldMilliseconds = 550;
const kWheelNotch = 100;
const kDoubleClickMilliseconds = 500;
const kDoubleClickRadius = 6;
const kDoubleTapRadius = 16;

const moveTo = point => ({kind: 'move', ...page.screen.point(point)});
const button = (down, right = false, again = false) => ({kind: 'button', down, right, again});
const clickAt = (point, right, again) => [moveTo(point), button(true, right, again), button(false, right)];
const slide = (from, to, spread = 1) =>
  ({kind: 'slide', x: (to.x - from.x) * page.screen.scale, y: (to.y - from.y) * page.screen.scale, spread});
const pointOf = event => ({x: event.clientX, y: event.clientY});
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

let lastRelease = -Infinity;

// Pointer events do not say whether a press is the second of a double click.
const presses = {
  last: {time: -Infinity, point: {x: 0, y: 0}},
  repeated: false,

  note(event) {
    const point = pointOf(event);
    const near = distance(point, this.last.point) <= (byFinger(event) ? kDoubleTapRadius : kDoubleClickRadius);
    this.repeated = near && event.timeStamp - this.last.time < kDoubleClickMilliseconds;
    this.last = {time: event.timeStamp, point};
  },
};

// A finger is wider than a control, and means the nearest that it covers.
function aimOf(point) {
  let aim = {point, gap: kFingerRadius};
  for (const control of page.mirror.targets()) {
    const within = (value, low, length) => Math.min(Math.max(value, low + 2), low + length - 2);
    const nearest = {x: within(point.x, control.x, control.width), y: within(point.y, control.y, control.height)};
    const gap = distance(point, nearest);
    // A tap beside a board must not paint its edge.
    const reach = control.role === 'drawing' ? 3 : kFingerRadius;
    if (gap < Math.min(aim.gap, reach)) aim = {point: nearest, gap, control};
  }
  return aim;
}

const touch = {
  fingers: new Map(),
  doing: 'nothing',

  pair() {
    const [a, b] = this.fingers.values();
    return {centre: {x: (a.x + b.x) / 2, y: (a.y + b.y) / 2}, span: Math.max(distance(a, b), 1)};
  },

  down(id, point) {
    this.fingers.set(id, point);
    clearTimeout(this.holdTimer);
    if (this.fingers.size > 1) {
      if (this.doing === 'dragging') loop.post(button(false));
      this.doing = this.fingers.size === 2 ? 'pinching' : 'nothing';
      return;
    }
    // Nothing is pressed yet: this may be the first finger of a pinch.
    Object.assign(this, {doing: 'waiting', start: point, aim: aimOf(point)});
    loop.post(moveTo(this.aim.point));
    this.holdTimer = setTimeout(() => {
      this.doing = 'nothing';
      if (this.aim.control?.role === 'drawing') loop.send(...clickAt(this.aim.point, true));
    }, kHoldMilliseconds);
  },

  move(id, point) {
    if (!this.fingers.has(id)) return;
    if (this.doing === 'pinching') {
      const before = this.pair();
      this.fingers.set(id, point);
      const after = this.pair();
      return loop.post(moveTo(after.centre), slide(before.centre, after.centre, after.span / before.span));
    }
    if (this.doing === 'waiting') {
      if (distance(point, this.start) < kTapSlop) return;
      clearTimeout(this.holdTimer);
      this.doing = ['drawing', 'splitter'].includes(this.aim.control?.role) ? 'dragging' : 'scrolling';
      if (this.doing === 'dragging') loop.post(button(true));
    }
    if (this.doing === 'dragging') loop.post(moveTo(point));
    if (this.doing === 'scrolling') loop.post(slide(this.fingers.get(id), point));
    this.fingers.set(id, point);
  },

  up(id, cancelled) {
    if (!this.fingers.delete(id)) return;
    clearTimeout(this.holdTimer);
    if (this.doing === 'dragging') loop.send(button(false));
    if (this.doing === 'waiting' && !cancelled) {
      if (this.aim.control?.role === 'field') this.aim.control.element.focus();
      else loop.send(...clickAt(this.aim.point, false, presses.repeated));
    }
    this.doing = 'nothing';
    if (this.fingers.size > 0) return;
    loop.send();  // What the fingers did last needs the pointer where they left it.
    loop.post({kind: 'leave'});
  },
};

const mouse = {
  buttons: 0,

  // A second button comes as a move.
  update(event) {
    const changes = [1, 2].filter(bit => (event.buttons ^ this.buttons) & bit).map(bit => button((event.buttons & bit) !== 0, bit === 2, presses.repeated));
    this.buttons = event.buttons;
    (changes.length > 0 ? loop.send : loop.post)(moveTo(pointOf(event)), ...changes);
  },
};

function listen(type, handle) {
  byId('window').addEventListener(type, handle, {passive: false});
}

const byFinger = event => event.pointerType === 'touch';

listen('pointerdown', event => {
  presses.note(event);
  if (isField(event.target)) return;
  // A tap must not land again on what it has just opened. Its end goes to this element, even once that is removed.
  if (byFinger(event)) event.target.addEventListener('touchend', end => end.cancelable && end.preventDefault(), {once: true, passive: false});
  // A screen reader's press has no pointer to capture.
  if (event.pointerId >= 0) byId('window').setPointerCapture(event.pointerId);
  byFinger(event) ? touch.down(event.pointerId, pointOf(event)) : mouse.update(event);
});
listen('pointermove', event => {
  if (byFinger(event)) touch.move(event.pointerId, pointOf(event));
  else if (mouse.buttons !== 0 || event.buttons === 0) mouse.update(event);
});
for (const type of ['pointerup', 'pointercancel']) {
  listen(type, event => {
    if (mouse.buttons !== 0 || touch.fingers.has(event.pointerId)) lastRelease = event.timeStamp;
    byFinger(event) ? touch.up(event.pointerId, type === 'pointercancel') : mouse.update(event);
  });
}
listen('pointerleave', event => byFinger(event) || loop.post({kind: 'leave'}));

// The program says where the focus goes.
for (const type of ['pointerup', 'mousedown', 'contextmenu']) {
  listen(type, event => {
    if (isField(event.target)) return;
    if (event.cancelable) event.preventDefault();
    if (!document.hasFocus()) byId('window').focus();
  });
}
// One that no pointer has led up to is a screen reader's.
listen('click', event => {
  const control = page.mirror.controlOf(event.target);
  if (control && !isField(event.target) && event.timeStamp - lastRelease > 100) page.mirror.activate(control);
});

listen('wheel', event => {
  if (event.target === document.activeElement && isField(event.target)) return;
  event.preventDefault();
  const unit = [1, kWheelNotch / 3, kWheelNotch][event.deltaMode] / kWheelNotch;
  const point = pointOf(event);
  // A pinch on a touchpad comes as Ctrl and the wheel.
  if (event.ctrlKey) loop.post(moveTo(point), slide(point, point, 2 ** -Math.max(Math.min(event.deltaY * unit * 1.5, 0.5), -0.5)));
  else loop.post(moveTo(point), {kind: 'wheel', x: -event.deltaX * unit, y: -event.deltaY * unit});
});
