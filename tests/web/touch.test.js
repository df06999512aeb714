// With fingers.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {after, test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {Tab, desktop, devices, inCheckout, launch, scratch} from './driver.js';

const browser = await launch();
after(() => browser.close());
const sampleArt = ['#..S#.', '##....', '.....G', '......', '#....#', '.#####'];
const moved = (point, x, y) => ({x: point.x + x, y: point.y + y});

for (const name of ['tablet', 'uprightTablet']) {
  test(`on a ${name} fingers tap, scrub, paint, hold and swipe`, async t => {
    const tab = await Tab.open(t, browser, {device: devices[name]});
    await tab.named('button', 'Step forward').tap();
    await tab.isAtStep(1);
    await tab.touch([await tab.within('TimelineDrawing', 0.1, 0.5)], [await tab.within('TimelineDrawing', 0.3, 0.5)], [await tab.within('TimelineDrawing', 0.5, 0.5)]);
    await tab.isAtStep(step => Math.abs(step - 181) <= 1);

    await tab.control('TryMode').tap();
    for (const [x, y] of [[0, 60], [-60, 0], [0, -60], [60, 0]]) {
      const from = await tab.cell(2, 2);
      await tab.touch([from], [moved(from, x / 2, y / 2)], [moved(from, x, y)]);
    }
    await tab.tells(/4 throws/);

    await tab.control('EditMode').tap();
    await tab.touch([await tab.cell(3, 1)], [await tab.cell(3, 2)], [await tab.cell(3, 4)]);
    await tab.touch([await tab.cell(1, 5)]);
    await tab.touch([await tab.cell(0, 0)], () => tab.until(async () => (await tab.art())[0], '...S#.'));
    assert.deepEqual(await tab.art(), ['...S#.', '##...#', '.....G', '.####.', '#....#', '.#####']);
  });
}

test('two fingers zoom and pan, and neither paint nor scrub', async t => {
  const tab = await Tab.open(t, browser, {device: devices.tablet});
  const pinch = async id => {
    const middle = await tab.within(id, 0.5, 0.5);
    await tab.touch(...[20, 40, 60, 80].map(half => [moved(middle, -half, 0), moved(middle, half, 0)]));
  };
  await pinch('BoardDrawing');
  assert.deepEqual(await tab.art(), sampleArt);
  await pinch('TimelineDrawing');
  await tab.rest();
  await tab.isAtStep(0);
  // Spread four times about the middle, its left end is three eighths of the way along.
  await tab.touch([await tab.within('TimelineDrawing', 0.01, 0.5)]);
  await tab.isAtStep(step => Math.abs(step - 362 * 3 / 8) < 8);
  await pinch('TreeDrawing');
  await tab.until(() => tab.control('TreeView').getAttribute('aria-label'), /Moved$/);
});

test('a finger reaches a control that it only covers, scrolls a list without choosing, and raises the keyboard', async t => {
  const tab = await Tab.open(t, browser, {device: devices.phone});
  await tab.touch([moved(await tab.within('PreviousBoard', 0, 0.5), -12, 0)]);
  await tab.until(() => tab.control('BoardTitle').textContent(), 'Contest sample 1');

  await tab.control('OpenMenus').tap();
  await tab.named('menuitem', 'Course and puzzles…').tap();
  const from = await tab.within('LessonList/4', 0.5, 0.5);
  await tab.touch([from], [moved(from, 0, -100)], [moved(from, 0, -200)]);
  await tab.rest();
  assert.ok(Math.abs((await tab.within('LessonList/4', 0.5, 0.5)).y - (from.y - 200)) < 4);
  await tab.named('button', 'Close').tap();

  await tab.control('EditMode').tap();
  await tab.named('tab', 'This board').tap();
  await tab.named('textbox', 'Notes').tap();
  assert.equal(await tab.page.evaluate(() => document.activeElement.localName), 'textarea');
  await tab.page.keyboard.insertText('メモ');
  await tab.control('TryMode').tap();
  await tab.until(() => tab.control('NotesField').textContent(), 'メモ');
  assert.equal(await tab.page.evaluate(() => document.activeElement.localName), 'main');
});

test('on a phone a lesson is followed to its end, with board, tree and caption one above the other', async t => {
  const course = inCheckout('levels/course.curling');
  desktop('curling-lab', ['export', course, '--board=13', '--out', join(scratch, 'phone.html')]);
  const tab = await Tab.open(t, browser, {device: devices.phone, address: pathToFileURL(join(scratch, 'phone.html')).href});
  const [board, tree, caption, next] = await Promise.all(['BoardDrawing', 'TreeDrawing', 'CaptionField', 'PlayToNextStop'].map(id => tab.control(id).boundingBox()));
  assert.ok(board.y + board.height <= tree.y && tree.y + tree.height <= caption.y && next.height >= 44);
  const story = () => tab.page.locator('[aria-live]').textContent();
  for (const stop of JSON.parse(readFileSync(course)).boards[12].stops) {
    for (let taps = 0; !(await story()).includes(stop.caption); ++taps) {
      assert.ok(taps < 4, `${await story()} is not ${stop.caption}`);
      await tab.control('PlayToNextStop').tap();
      await tab.rest();
    }
  }
});
