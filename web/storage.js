// Keeps the settings' folder in localStorage, which all tabs share, and stands in for the locks on recovery copies.

const kStored = 'curling-lab:';
// A tab that is killed cannot give up its lock, so a lock lapses unless it is renewed.
const kLeaseMilliseconds = 90_000;

// Storage may be forbidden, or full.
function tryStorage(action) {
  try {
    return action() ?? true;
  } catch {
    return false;
  }
}

const exists = path => FS.analyzePath(path).exists;
const leaseOn = lock => tryStorage(() => JSON.parse(localStorage.getItem(kStored + lock)) ?? {});
const parentOf = path => path.slice(0, path.lastIndexOf('/'));

// Version 1 stored a download under its own name. A folder's listing cuts off a name of more than 255 bytes.
function shortenLongName(key) {
  const [, folder, stem] = key.match(/^(curling-lab:\/settings\/downloaded\/)(.*)\.curling$/s) ?? [];
  if (new TextEncoder().encode(stem).length <= 240) return;
  const value = localStorage.getItem(key);
  localStorage.removeItem(key);
  localStorage.setItem(`${folder}${[...stem].slice(0, 60).join('')}.curling`, value);
}

page.storage = {
  folder: '/settings',
  // The recovery copy that this tab had before a reload.
  ownCopy: '',
  tab: String(Math.random()),
  // By path: the text as this tab last stored or found it, and the open file of each lock that it holds.
  known: new Map(),
  locks: new Map(),

  load() {
    tryStorage(() => {
      Object.keys(localStorage).forEach(shortenLongName);
      for (const key of Object.keys(localStorage)) this.adopt(key, localStorage.getItem(key));
      const own = JSON.parse(sessionStorage.getItem(kStored)) ?? {};
      const again = performance.getEntriesByType('navigation')[0]?.type !== 'navigate' || document.wasDiscarded;
      if (own.address === location.href && again) this.ownCopy = own.copy;
    });
  },

  adopt(key, value) {
    const path = key.slice(kStored.length);
    if (!key.startsWith(`${kStored}${this.folder}/`) || path.endsWith('.lock')) return;
    if (value === null) {
      if (this.known.delete(path) && exists(path)) FS.unlink(path);
      return;
    }
    const time = parseInt(value) || 0;
    const text = value.slice(value.indexOf('\n') + 1);
    FS.mkdirTree(parentOf(path));
    FS.writeFile(path, text);
    FS.utime(path, time, time);
    this.known.set(path, text);
  },

  keep(folder) {
    if (!folder.startsWith(this.folder)) return true;
    const paths = FS.readdir(folder).map(name => `${folder}/${name}`).filter(path => /\.(json|curling|origin|damaged)$/.test(path));
    return tryStorage(() => {
      for (const path of this.known.keys()) {
        if (parentOf(path) !== folder || paths.includes(path)) continue;
        localStorage.removeItem(kStored + path);
        this.known.delete(path);
      }
      for (const path of paths) {
        const text = FS.readFile(path, {encoding: 'utf8'});
        if (text !== this.known.get(path)) localStorage.setItem(kStored + path, `${Date.now()}\n${text}`);
        this.known.set(path, text);
      }
    });
  },

  lock(descriptor) {
    const file = FS.getStream(descriptor);
    const {path} = file;
    if (!path.endsWith('.lock')) return true;
    const lease = leaseOn(path);
    const taken = lease.tab === this.tab ? this.holds(path) : lease.until > Date.now();
    if (taken && !path.endsWith(`/${this.ownCopy}.lock`)) {
      setTimeout(() => leaseOn(path).until <= Date.now() && loop.post({kind: 'lostWork'}), kLeaseMilliseconds + 1000);
      return false;
    }
    this.locks.set(path, file);
    this.renew();
    return true;
  },

  holds(lock) {
    return this.locks.has(lock) && !FS.isClosed(this.locks.get(lock));
  },

  renew(leaving = false) {
    clearTimeout(this.timer);
    for (const path of this.locks.keys()) {
      const held = this.holds(path);
      if (!held) this.locks.delete(path);
      const lease = JSON.stringify({tab: this.tab, until: Date.now() + kLeaseMilliseconds});
      tryStorage(() => held && !leaving ? localStorage.setItem(kStored + path, lease) : localStorage.removeItem(kStored + path));
    }
    if (this.locks.size > 0) this.timer = setTimeout(() => this.renew(), kLeaseMilliseconds / 5);
  },

  // After each of the program's turns.
  noteOwnCopy(copy) {
    if ([...this.locks.keys()].some(path => !this.holds(path))) this.renew();
    const own = JSON.stringify({copy, address: location.href});
    if (own !== this.noted) tryStorage(() => sessionStorage.setItem(kStored, this.noted = own));
  },

  // Another tab may have taken this one for dead and removed its copy, or the user may have cleared the storage.
  putBackOwn() {
    for (const lock of this.locks.keys()) {
      const paths = ['.curling', '.origin'].map(extension => lock.replace(/\.lock$/, extension));
      for (const path of paths) if (localStorage.getItem(kStored + path) === null) this.known.delete(path);
      this.keep(parentOf(lock));
    }
    this.renew();
  },
};

addEventListener('storage', ({key, newValue}) => {
  if (!loop.running) return;
  const lock = key?.slice(kStored.length).replace(/\.\w+$/, '.lock');
  if (key !== null && !page.storage.holds(lock)) page.storage.adopt(key, newValue);
  else if (newValue === null) page.storage.putBackOwn();
});
addEventListener('pagehide', () => {
  loop.keep();
  page.storage.renew(true);
});
addEventListener('pageshow', ({persisted}) => persisted && page.storage.putBackOwn());
