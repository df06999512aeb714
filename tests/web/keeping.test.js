// What survives a reload.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {Tab, launch, pageAddress} from './driver.js';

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
    assert.equal(await tab.control('CppTab').getAttribute('aria-selected'), 'true');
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
  const tab = await Tab.open(t, browser);
  await tab.paste('S#G');
  await tab.until(() => tab.page.evaluate(() => localStorage.length), 3);
  await tab.page.evaluate(() => Module.page.storage.renew = () => {});
  await tab.page.close();
  await tab.context.clock.install();
  const next = await Tab.open(t, browser, {context: tab.context});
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
  await tab.keys('PageDown', 'PageDown');
  assert.deepEqual(await tab.art(), ['S#G']);
});

test('where storage is forbidden it still works, and says that it keeps nothing', async t => {
  const prepare = () => ['localStorage', 'sessionStorage'].forEach(name =>
    Object.defineProperty(window, name, {get: () => { throw new DOMException('', 'SecurityError'); }}));
  const tab = await Tab.open(t, browser, {prepare});
  await tab.paste('S#G');
  await tab.notes(/cannot keep this unsaved work/);
  assert.deepEqual(await tab.art(), ['S#G']);
});
