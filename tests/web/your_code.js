// These steps use Your code in a tab of the page, as a student does.
import {readFileSync} from 'node:fs';
import {basename} from 'node:path';

// This gives all the text on the screen, as a screen reader finds it.
export function screenText(tab) {
  return tab.page.locator('#controls [data-id]').evaluateAll(controls => {
    return controls.map(each => each.ariaLabel ?? each.textContent).join('\n');
  });
}

export const shows = (tab, wanted) => tab.until(() => screenText(tab), wanted);

// The button is Stop from the moment that a run is asked for until its result is shown.
export async function runToEnd(tab, start = () => tab.keys('Control+Enter')) {
  const stop = '[data-id$="CancelRun"]:not([aria-label="Close"])';
  await tab.page.evaluate(stop => {
    window.hasRun = false;
    new MutationObserver((_, observer) => {
      window.hasRun = document.querySelector(stop) !== null;
      if (window.hasRun) observer.disconnect();
    }).observe(document.getElementById('controls'), {childList: true, subtree: true});
  }, stop);
  await start();
  await tab.until(() => tab.page.evaluate('hasRun'), true);
  await tab.page.locator(stop).waitFor({state: 'detached'});
  return screenText(tab);
}

export function dropFile(tab, path) {
  return tab.page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.querySelector('main').dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
  }, [basename(path), [...readFileSync(path)]]);
}

export async function fill(tab, field, text) {
  await tab.control(field).click();
  await tab.control(field).fill(text);
  await tab.rest();
}

export async function runSource(tab, source) {
  await fill(tab, 'SourceField', source);
  return runToEnd(tab);
}

// This gives the current board as the page saves it.
export async function savedBoard(tab) {
  await tab.keys('Alt+Shift+s');
  await tab.page.getByRole('dialog').waitFor();
  const path = await tab.download(() => tab.keys('Enter'));
  await tab.page.getByRole('dialog').waitFor({state: 'detached'});
  return JSON.parse(readFileSync(path, 'utf8')).boards.at(-1);
}
