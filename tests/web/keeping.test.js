// What survives a reload.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {after, test} from 'node:test';
import {Tab, inCheckout, launch, pageAddress} from './driver.js';

const browser = await launch();
after(() => browser.close());
const background = tab => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
const dialogs = tab => tab.page.getByRole('dialog').count();

test('two tabs each get their own unsaved work back, and both their settings', async t => {
  const first = await Tab.open(t, browser);
  const second = await Tab.open(t, browser, {context: first.context, address: `${pageAddress}#board=203`});
  const dark = await background(first);
  for (const [tab, board, key] of [[first, 'S#G', 'l'], [second, 'G.#S', 'Shift+c']]) {
    await tab.page.bringToFront();
    await tab.paste(board);
    await tab.keys(key);
    await tab.rest();
  }
  for (const [tab, board] of [[first, 'S#G'], [second, 'G.#S'], [first, 'S#G']]) {
    await tab.page.bringToFront();
    await tab.reload();
    assert.deepEqual(await tab.art(), [board]);
    assert.equal(await dialogs(tab), 0);
    assert.notEqual(await background(tab), dark);
    assert.match(await tab.control('CodeChoice').evaluate(choice => choice.ariaLabel + choice.textContent), /C\+\+/);
  }
  assert.equal(await dialogs(await Tab.open(t, browser, {context: first.context})), 0);
});

test('leaving asks only with unsaved work, and a closed tab\'s work is offered once', async t => {
  const tab = await Tab.open(t, browser);
  const asked = [];
  tab.page.on('dialog', dialog => (asked.push(dialog.type()), dialog.accept()));
  await tab.keys('ArrowRight');
  await tab.page.reload();
  assert.deepEqual(asked, []);
  await tab.control('BoardTitle').waitFor();
  await tab.keys('F2');
  await tab.page.keyboard.type('half typed');
  await Promise.all([tab.page.waitForEvent('close'), tab.page.close({runBeforeUnload: true})]);
  assert.deepEqual(asked, ['beforeunload']);

  const next = await Tab.open(t, browser, {context: tab.context});
  await next.named('button', 'Restore').click();
  await next.until(() => next.control('BoardTitle').textContent(), 'half typed');
  await next.keys('Control+s');
  await next.download(() => next.keys('Enter'));
  await next.page.close();
  assert.equal(await dialogs(await Tab.open(t, browser, {context: tab.context})), 0);
});

test('a tab whose copy another has removed writes it again', async t => {
  const tab = await Tab.open(t, browser);
  await tab.paste('S#G');
  const copies = () => tab.page.evaluate(() => Object.keys(localStorage).filter(key => key.endsWith('.curling')).length);
  await tab.until(copies, 1);
  const other = await Tab.open(t, browser, {context: tab.context});
  await other.page.evaluate(() => localStorage.clear());
  await tab.until(() => other.page.evaluate(() => localStorage.length), 3);
  await tab.page.bringToFront();
  await tab.reload();
  assert.deepEqual(await tab.art(), ['S#G']);
});

test('a killed tab\'s work is offered once its lock has lapsed', async t => {
  const tab = await Tab.open(t, browser, {allPanels: false});
  await tab.paste('S#G');
  await tab.until(() => tab.page.evaluate(() => localStorage.length), 3);
  await tab.page.evaluate(() => Module.page.storage.renew = () => {});
  await tab.page.close();
  await tab.context.clock.install();
  const next = await Tab.open(t, browser, {context: tab.context, allPanels: false});
  assert.equal(await dialogs(next), 0);
  await tab.context.clock.fastForward(100_000);
  await next.named('button', 'Restore').click();
  assert.deepEqual(await next.art(), ['S#G']);
});

test('a download that the user cancels can be had again', async t => {
  const tab = await Tab.open(t, browser);
  await tab.paste('S#G');
  await tab.keys('Alt+n', 'Enter');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.keys('Enter')]);
  await download.cancel();
  await tab.until(() => tab.page.title(), /^Untitled/);
  await tab.reload();
  await tab.menu('FileMenu', 'ReopenDownload');
  assert.deepEqual(await tab.art(), ['S#G']);
});

test('where storage is forbidden it still works, and says that it keeps nothing', async t => {
  const prepare = () => ['localStorage', 'sessionStorage'].forEach(name =>
    Object.defineProperty(window, name, {get: () => { throw new DOMException('', 'SecurityError'); }}));
  const tab = await Tab.open(t, browser, {prepare});
  await tab.paste('S#G');
  await tab.until(() => tab.control('Warning').textContent(), /will be lost if the page reloads/);
  assert.deepEqual(await tab.art(), ['S#G']);
});

test('Undo after a reload leaves the restored work and its copy alone', async t => {
  const tab = await Tab.open(t, browser);
  const [picker] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.keys('Control+o')]);
  await picker.setFiles({name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from('S.G\n')});
  await tab.until(() => tab.page.title(), /^mine.txt/);
  const {x, y} = await tab.within('BoardDrawing', 0.5, 0.5);
  await tab.page.mouse.click(x, y);
  for (let reloads = 0; reloads < 2; ++reloads) {
    await tab.reload();
    await tab.keys('Control+z');
    assert.deepEqual(await tab.art(), ['S#G']);
  }
});

async function save(tab, name) {
  await tab.keys('Alt+Shift+s');
  await tab.page.keyboard.insertText(name);
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.keys('Enter')]);
  await download.cancel();
}

test('each tab keeps its own last download, whatever its name', async t => {
  const first = await Tab.open(t, browser);
  const second = await Tab.open(t, browser, {context: first.context});
  const work = [[first, 'S#G', 'first'], [second, 'G.#S', 'n'.repeat(300)]];
  for (const [tab, board, name] of work) {
    await tab.page.bringToFront();
    await tab.paste(board);
    await save(tab, name);
  }
  for (const [tab, board] of work) {
    await tab.page.bringToFront();
    await tab.keys('Alt+n');
    await tab.menu('FileMenu', 'ReopenDownload');
    assert.deepEqual(await tab.art(), [board]);
  }
});

test('a double click on Download paints nothing', async t => {
  const tab = await Tab.open(t, browser);
  await tab.paste(`SG${'.'.repeat(10)}${`\n${'.'.repeat(12)}`.repeat(11)}`);
  await tab.keys('1', 'Alt+Shift+s');
  const {x, y} = await tab.within('Download', 0.5, 0.5);
  await tab.download(() => tab.doubleClick({x, y}));
  assert.doesNotMatch((await tab.art()).join(), /#/);
  await tab.page.waitForTimeout(600);
  await tab.page.mouse.click(x, y);
  assert.match((await tab.art()).join(), /#/);
});

test('the warning of a full store stays until the work is safe', async t => {
  const tab = await Tab.open(t, browser);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // The next one is smaller.
      }
    }
  });
  await tab.paste('S#G');
  await tab.control('Warning').waitFor();
  await tab.until(() => tab.page.getByRole('status').textContent(), '');
  assert.match(await tab.control('Warning').textContent(), /storage is full/);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.paste('SG');
  await tab.control('Warning').waitFor({state: 'detached'});
});

test('what version 1 has stored opens whole', async t => {
  const stored = JSON.parse(readFileSync(inCheckout('tests/data/released/e49b418/page-storage.json'), 'utf8'));
  const [, copy] = Object.entries(stored).find(([key]) => key.endsWith('.curling'));
  const lesson = JSON.parse(copy.slice(copy.indexOf('\n')));
  const download = {format: 'curling-lesson', version: 1, boards: [{rows: ['S##G']}]};
  stored[`curling-lab:/settings/downloaded/${'n'.repeat(300)}.curling`] = `1\n${JSON.stringify(download)}`;
  // The tab that held this lock has long been closed.
  for (const key in stored) if (key.endsWith('.lock')) stored[key] = JSON.stringify({...JSON.parse(stored[key]), until: 0});
  const tab = await Tab.open(t, browser, {prepare: `Object.assign(localStorage, ${JSON.stringify(stored)})`});
  await tab.named('button', 'Restore').click();
  await tab.control('ViewMenu').click();
  assert.equal(await tab.control('LightTheme').getAttribute('aria-checked'), 'true');
  await tab.keys('Escape');
  const other = await Tab.open(t, browser, {context: tab.context});
  await other.menu('FileMenu', 'ReopenDownload');
  await other.until(async () => (await other.art()).join(), 'S##G');
  await tab.page.bringToFront();
  await tab.keys('Control+s');
  assert.deepEqual(JSON.parse(readFileSync(await tab.download(() => tab.keys('Enter')), 'utf8')), lesson);
});
