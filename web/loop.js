// The page's loop. Events wait in a queue for the program (src/programs/page/main.cpp), which runs only when there is something to do.
// All scripts of this folder share one scope with Emscripten's, and this one comes first.

const page = {
  // Before any script has changed it.
  pristine: document.documentElement.cloneNode(true),
  source: () => `<!DOCTYPE html>\n${page.pristine.outerHTML}`,
  address: /^(https?|file):$/.test(location.protocol) ? location.href.split('#')[0] : '',
  lesson: () => JSON.parse(byId('curling-lesson').textContent || 'null'),
  link: () => location.hash,
  licences: () => byId('licences').textContent,
  takeEvents: () => loop.events.splice(0),
  wake: () => loop.post({kind: 'woken'}),

  nextFrameIn(seconds, unsaved) {
    loop.unsaved = unsaved;
    clearTimeout(loop.frameTimer);
    if (seconds === 0) loop.requestFrame();
    else if (seconds < 3600) loop.frameTimer = setTimeout(loop.requestFrame, 1000 * seconds);
  },

  // A timer would wait four milliseconds between turns, and a second in a hidden tab.
  nextWorkIn(seconds) {
    clearTimeout(loop.workTimer);
    if (seconds > 0) loop.workTimer = setTimeout(page.nextWorkIn, 1000 * seconds + 1, 0);
    else if (!loop.workWanted) loop.workChannel.port2.postMessage(loop.workWanted = true);
  },

  fail(text) {
    loop.running = loop.unsaved = false;
    if (typeof text === 'string') byId('failure').textContent = text;
    byId('failure').hidden = false;
    byId('window').hidden = true;
  },
};

function byId(id) {
  return document.getElementById(id);
}

const loop = {
  events: [],
  running: false,
  inside: false,
  frameWanted: false,
  workWanted: false,
  workChannel: new MessageChannel(),
  unsaved: false,

  call(entrance, argument) {
    if (!loop.running || loop.inside) return;
    loop.inside = true;
    try {
      entrance(argument);
    } catch (error) {
      page.fail(`Curling Lab has stopped (${error}). Reload the page; a copy of your unsaved work is kept.`);
      throw error;
    } finally {
      loop.inside = false;
    }
  },

  draw() {
    loop.call(Module._curlingAct, page.screen.usable);
  },

  requestFrame() {
    if (loop.frameWanted) return;
    loop.frameWanted = true;
    requestAnimationFrame(() => {
      loop.frameWanted = false;
      loop.draw();
    });
  },

  // For the next frame.
  post(...events) {
    loop.events.push(...events);
    loop.requestFrame();
  },

  // At once, within the user's own event.
  send(...events) {
    loop.post(...events);
    loop.call(Module._curlingAct, false);
  },

  keep() {
    loop.call(Module._curlingKeep);
  },
};

loop.workChannel.port1.onmessage = () => {
  loop.workWanted = false;
  loop.call(Module._curlingWork);
};

function bytesOf(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; ++index) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function instantiate(imports) {
  const unpacked = new Response(bytesOf(byId('program').textContent)).body.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), imports);
}

Module.page = page;
Module.instantiateWasm = (imports, done) => instantiate(imports).then(({instance, module}) => done(instance, module), page.fail);
Module.onAbort = page.fail;
Module.onRuntimeInitialized = () => {
  page.storage.load();
  page.screen.measure();
  loop.running = true;
  loop.draw();
};
if (typeof WebAssembly !== 'object') page.fail();

addEventListener('hashchange', () => location.hash && loop.send({kind: 'link', text: location.hash}));
addEventListener('beforeunload', event => {
  loop.keep();
  if (!loop.unsaved) return;
  event.preventDefault();
});
// A tablet may end a hidden tab without another word.
document.addEventListener('visibilitychange', () => document.hidden && loop.keep());
