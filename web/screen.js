// The canvas, in the display's own pixels so that text is sharp at any density.

page.screen = {
  width: 1,
  height: 1,
  scale: 1,
  byTouch: false,
  usable: true,
  filling: false,

  measure(exact) {
    const canvas = byId('canvas');
    const box = canvas.getBoundingClientRect();
    // The exact size decides only the rounding: under a browser's emulation of another device it is the real display's.
    const pixels = (points, told) => {
      const estimate = points * devicePixelRatio;
      return Math.max(Math.abs(told - estimate) <= 1 ? told : Math.round(estimate), 1);
    };
    const size = {width: pixels(box.width, exact?.inlineSize), height: pixels(box.height, exact?.blockSize)};
    Object.assign(this, size, {scale: devicePixelRatio, byTouch: coarsePointer.matches});
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  },

  // From the page's units to the canvas's.
  point: ({x, y}) => ({x: Math.round(x * page.screen.scale), y: Math.round(y * page.screen.scale)}),

  drawn(cursor) {
    byId('window').style.cursor = cursor;
  },

  fill(on) {
    this.filling = on;
    const refused = () => {};  // The lesson then fills the page instead.
    if (on && navigator.userActivation?.isActive) document.documentElement.requestFullscreen?.().catch(refused);
    if (!on && document.fullscreenElement) document.exitFullscreen().catch(refused);
  },
};

const coarsePointer = matchMedia('(pointer: coarse)');

function remeasure(exact) {
  page.screen.measure(exact);
  loop.post({kind: 'resized'});
  loop.draw();  // A canvas that changes its size is blank.
}

const sizeWatch = new ResizeObserver(([entry]) => remeasure(entry.devicePixelContentBoxSize?.[0]));
try {
  sizeWatch.observe(byId('canvas'), {box: 'device-pixel-content-box'});
} catch {
  sizeWatch.observe(byId('canvas'));
}
coarsePointer.addEventListener('change', () => remeasure());
addEventListener('resize', () => devicePixelRatio !== page.screen.scale && remeasure());

// The browser takes the Esc that leaves full screen, and that one is meant to end the presentation.
document.addEventListener('fullscreenchange', () => {
  if (!document.fullscreenElement && page.screen.filling && !page.screen.byTouch) page.keyboard.press({key: 'escape'});
});

byId('canvas').addEventListener('webglcontextlost', event => {
  event.preventDefault();  // Or it never comes back.
  page.screen.usable = false;
});
byId('canvas').addEventListener('webglcontextrestored', () => {
  page.screen.usable = true;
  loop.post({kind: 'graphics'});
});
