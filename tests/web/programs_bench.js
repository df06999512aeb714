// ./run bench web: how long a student waits after Run. Each figure is the median of three new browsers.
import {spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {Tab, inCheckout, launch} from './driver.js';
import {fill, runToEnd} from './your_code.js';

const ROUNDS = 3;
const textOf = path => readFileSync(inCheckout(path), 'utf8');
const median = values => values.toSorted((a, b) => a - b)[values.length >> 1];

// This notes when Run is pressed, when the first step is shown, when the run ends, and the page's longest turn.
function watchRuns() {
  const has = selector => document.querySelector(selector) !== null;
  addEventListener('keydown', () => (window.times = {pressed: performance.now(), longestTurn: 0}), true);
  new MutationObserver(() => {
    const {times} = window;
    const isRunning = has('[data-id$="CancelRun"]');
    if (!times || !(times.hasBegun ||= isRunning)) return;
    const seconds = (performance.now() - times.pressed) / 1000;
    if (!has('[role=progressbar]')) times.firstStep ??= seconds;
    if (!isRunning) times.end ??= seconds;
  }).observe(document.getElementById('controls'), {childList: true, subtree: true});
  for (const name of ['_curlingAct', '_curlingWork', '_curlingHearNews']) {
    const turn = window.Module[name];
    window.Module[name] = argument => {
      const began = performance.now();
      turn(argument);
      if (window.times) window.times.longestTurn = Math.max(window.times.longestTurn, performance.now() - began);
    };
  }
}

async function firstRunAndEdit(source, input) {
  const browser = await launch([]);
  const tab = await Tab.open({after() {}}, browser, {allPanels: false, loadsPacks: true});
  await tab.keys('5');
  await tab.page.evaluate(watchRuns);
  if (input) await fill(tab, 'InputField', input);
  const runs = [];
  for (const text of [source, `${source}\n`]) {
    await fill(tab, 'SourceField', text);
    await runToEnd(tab);
    runs.push(await tab.page.evaluate('times'));
  }
  await browser.close();
  return runs;
}

async function measure(name, source, input, targets) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await firstRunAndEdit(source, input));
  const seconds = (run, key) => median(rounds.map(runs => runs[run][key])).toFixed(1);
  const longestTurn = Math.max(...rounds.flat().map(times => times.longestTurn));
  console.log(`${name} (${targets})`);
  console.log(`  the first time: ${seconds(0, 'firstStep')} s to the first step, ${seconds(0, 'end')} s to the end`);
  console.log(`  after an edit: ${seconds(1, 'firstStep')} s and ${seconds(1, 'end')} s; the longest turn takes ${longestTurn.toFixed(0)} ms`);
}

function measureDesktop(words, input) {
  const began = performance.now();
  spawnSync(inCheckout('build/bin/curling'), words, {input, stdio: ['pipe', 'ignore', 'ignore']});
  console.log(`  on the desktop: ${((performance.now() - began) / 1000).toFixed(1)} s to the end`);
}

const queens = 'tests/data/programs/bench/queens.cpp';
const faulty = 'tests/data/programs/small/no-restore-pruned.c';
const withWholeLibrary = `#include <bits/stdc++.h>\n${textOf('examples/permutations.cpp')}`;
await measure('Python', textOf('examples/queens.py'), '4', 'first step: 5 s, and 2 s after an edit');
await measure('C', textOf('tests/data/programs/any/queens_malloc.c'), '4', 'first step: 5 s, and 2 s after an edit');
await measure('<bits/stdc++.h>', withWholeLibrary, '3', 'first step: 15 s, and 2 s after an edit');
await measure('eight queens in C++', textOf(queens), '8', 'end: 2 s after an edit');
measureDesktop(['record', '--stdin', '-', inCheckout(queens)], '8\n');
await measure('a faulty solution of Curling in C', textOf(faulty), '', 'end: 15 s');
measureDesktop(['watch', inCheckout(faulty)]);
