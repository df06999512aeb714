// These tests are about where the packs come from, and what a program that they run can reach.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {copyFileSync, existsSync, mkdtempSync, readFileSync, readdirSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {Tab, desktop, inCheckout, launch, scratch} from './driver.js';
import {fill, runSource, runToEnd, shows} from './your_code.js';

const browser = await launch([]);
after(() => browser.close());
const newFolder = () => mkdtempSync(join(scratch, 'pages-'));
const open = (t, path) => Tab.open(t, browser, {address: pathToFileURL(path).href, allPanels: false, loadsPacks: true});

test('the zip has the page, the packs and their licences', () => {
  const zip = readdirSync(inCheckout('build')).find(name => name.endsWith('-web.zip'));
  const listing = execFileSync('cmake', ['-E', 'tar', 'tf', inCheckout(`build/${zip}`)], {encoding: 'utf8'});
  const endings = ['-cpp.js', '-licences.txt', '-packs-licences.txt', '-python.js', '.html'];
  assert.deepEqual(listing.trim().split('\n').sort(), endings.map(ending => `curling-lab${ending}`));
  const licences = readFileSync(inCheckout('build/curling-lab-packs-licences.txt'), 'utf8');
  for (const name of [/LLVM Exceptions/, /Mozilla Public License/, /PYTHON SOFTWARE FOUNDATION/]) assert.match(licences, name);
});

test('without its pack the page names the missing file, and finds the file once it is there', async t => {
  const folder = newFolder();
  copyFileSync(inCheckout('build/curling-lab.html'), join(folder, 'page.html'));
  const tab = await open(t, join(folder, 'page.html'));
  await tab.keys('5');
  assert.match(await runSource(tab, 'print(6 * 7)'), /The file curling-lab-python\.js is missing/);
  copyFileSync(inCheckout('build/curling-lab-python.js'), join(folder, 'curling-lab-python.js'));
  assert.match(await runToEnd(tab), /^42$/m);
});

test('a page that is exported with the packs runs programs on its own', async t => {
  const lesson = join(newFolder(), 'lesson.curling');
  desktop('curling', ['record', '--stdin', '-', '--out', lesson, inCheckout('examples/fibonacci.py')], '4');
  const teacher = await open(t, inCheckout('build/curling-lab.html'));
  const [picker] = await Promise.all([teacher.page.waitForEvent('filechooser'), teacher.keys('Control+o')]);
  await picker.setFiles(lesson);
  await shows(teacher, /fib is called/);
  await teacher.menu('FileMenu', 'ExportPage');
  await teacher.control('WithPacks').click();
  await teacher.until(() => teacher.page.evaluate(() => Object.keys(window.curlingPacks ?? {}).length), 2);
  await shows(teacher, /will hold 1 board/);
  await teacher.control('ChooseExportFile').click();

  const student = await open(t, await teacher.download(() => teacher.keys('Enter')));
  await student.keys('Escape');
  await fill(student, 'InputField', '7');
  assert.match(await runToEnd(student), /^13$/m);
});

test('an exported lesson runs its exercise on its own, and a reload keeps the edit', async t => {
  const page = join(newFolder(), 'subset-sum.html');
  desktop('curling-lab', ['export', inCheckout('levels/course.curling'), '--board=16', '--out', page]);
  const tab = await open(t, page);
  for (let presses = 0; await tab.control('SourceField').count() === 0; ++presses) {
    assert.ok(presses < 20);
    await tab.control('PlayToNextStop').click();
    await tab.rest();
  }
  await shows(tab, /too many calls/);
  const given = await tab.control('SourceField').inputValue();
  const solved = given.replace('    if i ==', '    if total > target:\n        return\n$&');
  assert.match(await runSource(tab, solved), /called 23 times. Before your edit, it was called 31 times[^]*reached the goal/);
  await tab.reload();
  await tab.keys('Enter');
  await tab.until(() => tab.control('SourceField').inputValue(), solved);
});

test('a link opens an example with no pack', async t => {
  const page = join(newFolder(), 'curling-lab.html');
  copyFileSync(inCheckout('build/curling-lab.html'), page);
  const tab = await Tab.open(t, browser, {address: `${pathToFileURL(page).href}#example=queens.cpp`, allPanels: false});
  await shows(tab, /The output is correct. The function place is called 17 times/);
});

test('a desktop without Python offers the page, which then runs the same source', async t => {
  const folder = newFolder();
  const address = join(folder, 'address');
  writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\nprintf %s "$1" >"${address}"\n`, {mode: 0o755});
  writeFileSync(join(folder, 'mine.py'), 'print(6 * 7)\n');
  execFileSync('xvfb-run', ['--auto-servernum', 'bash', inCheckout('tests/project/page_offer.sh'), folder]);
  assert.ok(existsSync(address));
  const tab = await Tab.open(t, browser, {address: readFileSync(address, 'utf8'), allPanels: false, loadsPacks: true});
  assert.match(await runToEnd(tab), /^42$/m);
});

// The pack here is the test's own. Its Worker does all that a program could do if it got at JavaScript.
function tryToReachOut() {
  onmessage = async ({ports: [port]}) => {
    const attempts = {
      fetch: () => fetch(self.host),
      importScripts: () => self.importScripts(self.host),
      import: () => import(self.host),
      socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket(self.host.replace('http', 'ws')), {onopen, onerror})),
      indexedDB: () => indexedDB.open('any'),
      caches: () => caches.open('any'),
      localStorage: () => localStorage.length,
      document: () => document.title,
      timer: () => new Promise(done => setTimeout(done)),
    };
    const allowed = [];
    for (const [name, attempt] of Object.entries(attempts)) await Promise.try(attempt).then(() => allowed.push(name), () => {});
    port.postMessage({kind: 'failed', cause: `origin ${origin}, allowed ${allowed}.`});
  };
}

test('a pack comes from the same host, and its Worker reaches neither that host nor any storage', async t => {
  const asked = [];
  const {version} = JSON.parse(`{${readFileSync(inCheckout('build/curling-lab-python.js'), 'utf8').match(/"version":"[^"]+"/)}}`);
  const server = createServer((request, response) => {
    asked.push(request.url);
    const script = `self.host = 'http://${request.headers.host}/out'; (${tryToReachOut})();`;
    const pack = `curlingPacks = ${JSON.stringify({python: {version, workers: {runner: {script, files: {}}}}})};`;
    response.setHeader('Content-Type', request.url.endsWith('.html') ? 'text/html' : 'text/javascript');
    response.end(request.url.endsWith('.html') ? readFileSync(inCheckout('build/curling-lab.html')) : pack);
  }).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await new Promise(listening => server.once('listening', listening));
  const tab = await browser.newPage();
  t.after(() => tab.close());
  await tab.goto(`http://127.0.0.1:${server.address().port}/lab.html`);
  const driven = Object.assign(new Tab(), {page: tab, root: tab, faults: []});
  await driven.control('CodeMode').click();
  await driven.control('SourceField').fill('print(1)');
  assert.match(await runToEnd(driven), /origin null, allowed timer\./);
  assert.deepEqual(asked, ['/lab.html', '/curling-lab-python.js']);
});
