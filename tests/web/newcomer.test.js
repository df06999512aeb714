// These tests use the page as a student finds it.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {Tab, devices, launch, pageAddress} from './driver.js';

const browser = await launch();
after(() => browser.close());

test('on a phone, fingers choose a strategy, and a swipe that leaves the board still throws', async t => {
  const tab = await Tab.open(t, browser, {device: devices.phone, allPanels: false});
  await tab.named('button', 'Search strategy Exhaustive').tap();
  await tab.named('menuitem', 'Branch and bound').tap();
  await tab.named('button', 'Search strategy Branch and bound').waitFor();

  await tab.control('TryMode').tap();
  const from = await tab.cell(4, 3);
  const below = await tab.within('GameStatus', 0.5, 0.5);
  await tab.touch([from], [{x: from.x, y: from.y + 30}], [{x: from.x, y: below.y}]);
  await tab.until(() => tab.control('TakeBack').isEnabled(), true);
  await tab.until(() => tab.control('BoardDrawing').getAttribute('aria-label'), /\(4, 3\)/);
});

test('a screen reader hears a question and its result, and the lesson is still open after a reload', async t => {
  const tab = await Tab.open(t, browser, {device: devices.phone, allPanels: false});
  await tab.named('application', 'Curling Lab').waitFor();
  assert.deepEqual(await tab.page.getByRole('tablist').getByRole('tab').evaluateAll(tabs => tabs.map(each => each.ariaLabel)), ['Tree', 'Code']);
  await tab.keys('Alt+l');
  await tab.control('LessonList/0').waitFor();
  await tab.page.mouse.move(190, 400);
  for (let turns = 0; !await tab.control('LessonList/13').isVisible(); ++turns) {
    assert.ok(turns < 50);
    await tab.page.mouse.wheel(0, 200);
    await tab.rest();
  }
  await tab.control('LessonList/12').tap();
  await tab.tells(/How many throws does the shortest route need\?\nTap your answer\./);
  const choices = tab.named('radiogroup', 'Possible answers').getByRole('radio');
  assert.deepEqual(await choices.evaluateAll(radios => radios.map(each => each.ariaLabel)), ['1', '2', '3', '5']);
  await choices.nth(1).tap();
  await tab.tells(/Correct! The answer is B\./);
  await tab.control('PlayToNextStop').tap();
  const caption = await tab.tells(/first reaches the goal/);
  await tab.rest();
  await tab.reload();
  await tab.tells(caption);
});

test('the names of fields are in the language of the page', async t => {
  const tab = await Tab.open(t, browser, {device: {...devices.desktop, locale: 'zh-CN'}, allPanels: false});
  await tab.keys('F1');
  assert.match(await tab.control('HelpSearch').getAttribute('aria-label'), /^\p{Script=Han}+$/u);
});

test('a link that is copied from a page on disk opens that step', async t => {
  const tab = await Tab.open(t, browser, {allPanels: false});
  await tab.keys('ArrowRight', 'ArrowRight', 'Alt+k');
  await tab.notes(/only on this computer/);
  const address = await tab.clipboard();
  assert.ok(address.startsWith(`${pageAddress}#board=`), address);
  await (await Tab.open(t, browser, {address, allPanels: false})).isAtStep(2);
});
