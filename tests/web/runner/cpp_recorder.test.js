// These record C and C++ programs with the page's recorder. Where the desktop's tests use the same program, they expect
// the same.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import {before, describe, test} from 'node:test';
import {LIMITS, bytesOf, compile, runner, textOf} from './cpp_tools.js';

const PROGRAMS = new URL('../../data/programs/', import.meta.url);
const UNSET = {unset: 0};

const itemsOf = value => Array.isArray(value) ? value : Object.values(value)[0];
const hasEntries = value => 'struct' in value || (!Array.isArray(value) && 'map' in value);
const partOf = (value, path) =>
  path.reduce((whole, index) => hasEntries(whole) ? itemsOf(whole)[index][1] : itemsOf(whole)[index], value);
const struct = members => ({struct: Object.entries(members)});

function built(name, source = fs.readFileSync(new URL(name, PROGRAMS), 'utf8')) {
  const program = compile(name.split('/').at(-1), source, 'for-step-recorder');
  assert.ok(program.wasm, program.messages);
  return program;
}

// A line is named by a piece of its text, so that a program can change without its line numbers mattering.
class Recording {
  log = '';

  constructor(program, input = '', {mostSteps = 1e6, seconds = 120} = {}) {
    const job = {kind: 'record', program, input: bytesOf(input), limits: {...LIMITS, seconds}, mostSteps};
    this.outcome = runner({...job, deepestCall: 1000}, records => {
      this.log += records;
      this.lastSent = performance.now();
    });
    this.ended = performance.now();
    this.records = this.log.split('\n').slice(0, -1).map(record => JSON.parse(record));
    this.sourceLines = textOf(program.source).split('\n');
  }

  line(piece) {
    const numbers = this.sourceLines.flatMap((text, index) => text.includes(piece) ? [index + 1] : []);
    assert.equal(numbers.length, 1, piece);
    return numbers[0];
  }

  ofKind(kind) {
    return this.records.filter(record => record[0] === kind).map(record => record.slice(1));
  }

  // This replays the log. It gives the variables that are seen before each step for which `isWanted` holds.
  seen(isWanted) {
    const slots = new Map();
    const globals = new Map();
    const calls = [{names: new Map()}];
    const found = [];
    for (const record of structuredClone(this.records)) {
      const [kind, first, second, third] = record;
      const call = calls.at(-1);
      if (kind === 'var' || kind === 'global') {
        const names = kind === 'var' ? call.names : globals;
        if (record.length > 3) slots.set(second, third);
        if (record.length > 2) names.set(first, second);
        else names.delete(first);
      } else if (kind === 'set' && !third) {
        slots.set(first, second);
      } else if (kind === 'set') {
        const whole = partOf(slots.get(first), third.slice(0, -1));
        if (hasEntries(whole)) itemsOf(whole)[third.at(-1)][1] = second;
        else itemsOf(whole)[third.at(-1)] = second;
      } else if (kind === 'splice') {
        itemsOf(partOf(slots.get(first), third)).splice(record[4], record[5], ...second);
      } else if (kind !== 'print' && kind !== 'warn') {
        const values = () => [...globals, ...call.names].map(([name, slot]) => [name, slots.get(slot)]);
        if (isWanted(call, kind)) found.push(structuredClone(Object.fromEntries(values())));
        if (kind === 'line') call.line = first;
        if (kind === 'call') calls.push({name: first, names: new Map()});
        if (kind === 'return' || kind === 'throw') calls.pop();
      }
    }
    return found;
  }

  atStartOf(name) {
    return this.seen(call => call.name === name && !call.line);
  }

  // These are the variables when a line has first finished.
  after(piece) {
    const line = this.line(piece);
    return this.seen((call, kind) => call.line === line && kind !== 'call')[0];
  }

  results(name) {
    const names = [];
    return this.records.flatMap(([kind, first, value]) => {
      if (kind === 'call') names.push(first);
      return (kind === 'return' || kind === 'throw') && names.pop() === name ? [value] : [];
    });
  }

  // These are the lines that begin between two, counted from the first.
  linesBetween(firstPiece, lastPiece) {
    const [first, last] = [this.line(firstPiece), this.line(lastPiece)];
    return this.ofKind('line').flatMap(([line]) => line >= first && line <= last ? [line - first] : []);
  }

  get ending() {
    return this.ofKind('end')[0];
  }
}

function assertHas(variables, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map(name => [name, variables[name]])), expected);
}

test('a solution is recorded with its calls, changes and output, and in the same way again', () => {
  const program = built('small/right.c');
  const recording = new Recording(program, '6 1\n1 0 2 1 1 3\n0 0\n');
  assert.deepEqual(recording.ofKind('print'), [['4\n']]);
  assertHas(recording.atStartOf('go')[0], {r: 0, c: 2, n: 0, best: 99});
  assert.deepEqual(recording.after('        g[y][x] = 0;').g[0].slice(0, 6), [0, 0, 0, 1, 1, 3]);
  assert.equal(recording.atStartOf('go')[0].seen.length, 25, 'an unused global is shown');
  assert.deepEqual(recording.ending, ['finished', 0, '']);
  assert.equal(new Recording(program, '6 1\n1 0 2 1 1 3\n0 0\n').log, recording.log);
});

test('eight queens are recorded whole, unless the page wants fewer steps', () => {
  const program = built('bench/queens.cpp');
  const whole = new Recording(program, '8');
  assert.equal(whole.ofKind('call').length, 2057);
  assert.deepEqual(whole.ofKind('return').at(-1), [whole.line('return found'), 92]);
  const cut = new Recording(program, '8', {mostSteps: 500});
  assert.ok(whole.log.startsWith(cut.log) && cut.ofKind('line').length < 510);
  assert.equal(cut.ending, undefined);
});

describe('values in C', () => {
  let recording;
  before(() => recording = new Recording(built('values/pointers.c'), '2\n'));

  test('nothing has a value before it is given one', () => {
    assertHas(recording.after('int size;'), {size: UNSET, row: undefined});
    assertHas(recording.after('int row[3]'), {size: 2, row: [UNSET, UNSET, UNSET]});
    assertHas(recording.after('int square[size][size];'), {square: [[UNSET, UNSET], [UNSET, UNSET]]});
    assertHas(recording.after('realloc'), {grown: [1, UNSET, UNSET]});
  });

  test('pointers show their targets', () => {
    assertHas(recording.atStartOf('swap')[0], {'*a': 7, '*b': 8});
    assertHas(recording.after('    mark(grid'), {grid: [[0, 0], [5, 0]], square: [[UNSET, 6], [UNSET, UNSET]]});
    assertHas(recording.after('square[0][1] = 6'), {square: [[UNSET, 6], [UNSET, UNSET]]});
    const node = struct({value: 3, next: null});
    assertHas(recording.after('walker->value = 3'), {last: node, walker: node});
    assertHas(recording.after('walker = walker->next'), {walker: null});
    assertHas(recording.after('free(grown)'), {grown: {text: '<freed>'}});
  });

  test('simple values are exact', () => {
    assertHas(recording.atStartOf('third')[0], {text: 'cat', byte: 249, side: {text: 'RIGHT'}, greeting: 'hello'});
    assert.deepEqual(recording.results('third'), [0.1]);
  });

  test('a large table keeps its corner', () => {
    const {table} = recording.after('table[2][3] = 4');
    assert.equal(table[2][3], 4);
    assert.ok(table.flat().length <= 10_000);
    assert.deepEqual(table.at(-1), {omitted: 0});
  });

  test('a grid stays a grid and texts stay texts', () => {
    const {cells, names} = new Recording(built('values/rows.c')).after('    look();');
    assert.deepEqual(cells, Array(2).fill(Array(3).fill({char: '\0'})));
    assert.deepEqual(names, ['ab', 'cd']);
  });
});

describe('statements and hangs', () => {
  const SOURCE = `
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    #include <unistd.h>
    typedef struct { int x; double y; } Point;
    unsigned long long largest = -1;
    char line[8];
    Point moved(Point from) {
      Point to;
      to.x = from.x + 1;
      return to;
    }
    void climb(void) { climb(); }
    int main(void) {
      int how = getchar(), k = 0;
      while (k < 9) {
        if (++k == 1) continue;
        k += 2;
        break;
      }
      do k--; while (k > 2);
      for (int i = 0; i < 2; i++) for (int j = 0; j < 1; j++)
        how += j;
      moved((Point){1, 2});
      int (*rows)[k] = calloc(2, sizeof *rows);
      memset(rows[1], -1, sizeof *rows);
      if (how == 'r') fread(line, 1, 5, stdin);
      if (how == 'c') climb();
      if (how == 's') printf("asleep"), sleep(100);
      if (how == 'h')
        for (;;);
      return 0;
    }`;
  let program;
  before(() => program = built('statements.c', SOURCE));

  test('each round of a loop and each jump is a step', () => {
    const recording = new Recording(program);
    assert.deepEqual(recording.linesBetween('while (k < 9)', 'do k--'), [0, 1, 0, 1, 2, 3, 5, 5]);
    assert.deepEqual(recording.linesBetween('for (int i', 'how += j'), [0, 1, 0, 1, 0]);
  });

  test('structs are passed and returned, and numbers keep their form', () => {
    const recording = new Recording(program);
    assert.deepEqual(recording.results('moved'), [struct({x: 2, y: UNSET})]);
    assert.ok(recording.log.includes('{"struct":[["x",1],["y",2.0]]}'));
    assert.ok(recording.log.includes('18446744073709551615'));
  });

  test('what the library writes is seen', () => {
    const recording = new Recording(program, 'rabcde');
    assertHas(recording.after('memset'), {rows: [[0, 0], [-1, -1]]});
    assertHas(recording.after('fread'), {line: 'abcde'});
  });

  test('an endless recursion or loop goes on until the page has had enough', () => {
    assert.equal(new Recording(program, 'c').ofKind('call').filter(([name]) => name === 'climb').length, 1002);
    const recording = new Recording(program, 'h', {mostSteps: 100});
    assert.deepEqual(recording.records.slice(-2), Array(2).fill(['line', recording.line('for (;;)')]));
  });

  test('the log flows while the program hangs in the library', () => {
    const recording = new Recording(program, 's', {seconds: 3});
    assert.equal(recording.outcome.exit, 'timed-out');
    assert.deepEqual(recording.records.slice(-2), [['line', recording.line('asleep')], ['print', 'asleep']]);
    assert.ok(recording.lastSent < recording.ended - 100);
  });
});

describe('endings', () => {
  let program;
  before(() => program = built('values/endings.c'));

  for (const [how, piece, signal] of [
    ['c', 'puts', 'SIGSEGV'], ['i', 'value = *pointer', 'SIGSEGV'], ['l', 'pointer[1]', 'SIGSEGV'],
    ['f', 'how / rounds', 'SIGFPE'], ['g', 'abort()', 'SIGABRT'],
  ]) {
    test(`a crash at ${piece} has its line, and keeps the output`, () => {
      const recording = new Recording(program, how);
      assert.deepEqual(recording.ending, ['crashed', recording.line(piece), signal]);
      assert.deepEqual(recording.ofKind('print'), [['ending']]);
    });
  }

  test('a frame that overflows the stack is too deep', () => {
    assert.equal(new Recording(program, 'd').ending[0], 'too-deep');
  });

  test('exit finishes, and main may call itself', () => {
    assert.deepEqual(new Recording(program, 'e').ending, ['finished', 0, '']);
    assert.deepEqual(new Recording(program, 'm').results('main'), [0]);
  });

  test('an exception that nobody catches ends the program where it is thrown', () => {
    const recording = new Recording(built('uncaught.cpp', `
      struct Guard { ~Guard() {} };
      void fail() {
        throw 1;
      }
      int main() {
        Guard guard;
        fail();
      }`));
    assert.deepEqual(recording.ending, ['crashed', recording.line('throw'), 'SIGABRT']);
    assert.deepEqual(recording.ofKind('call').map(([name]) => name), ['fail']);
    assert.deepEqual(recording.ofKind('throw'), []);
  });
});

describe('calls in C++', () => {
  let recording;
  before(() => recording = new Recording(built('values/calls.cpp')));

  test('each function is named', () => {
    const names = new Set(recording.ofKind('call').map(([name]) => name));
    assert.deepEqual([...names], 'Counter add bump operator< larger sum lambda fall ticket ~Counter'.split(' '));
    assert.deepEqual(recording.results('larger').sort(), [1.5, 2]);
    assert.deepEqual(recording.results('~Counter'), [undefined, undefined]);
  });

  test('members, captures and statics are seen', () => {
    assertHas(recording.atStartOf('Counter')[0], {'count': 1, 'this->count': UNSET, 'name': UNSET});
    assertHas(recording.atStartOf('bump')[0], {by: 4, count: 1});
    assert.deepEqual(recording.atStartOf('sum').map(({total}) => total), [3, 4]);
    assert.deepEqual(recording.atStartOf('ticket').map(({next}) => next), [10, 11]);
    assert.deepEqual(recording.atStartOf('~Counter').map(seen => seen['Counter::made']), [2, 1]);
  });

  test('an exception ends the calls that it leaves', () => {
    assert.equal(recording.ofKind('throw').length, 2);
    assertHas(recording.after('total = thrown'), {total: 7, thrown: undefined});
    assert.deepEqual(recording.ending, ['finished', 0, '']);
  });

  test('a loop begins once for each test', () => {
    assert.deepEqual(recording.linesBetween('i++) ticket()', 'return less'), [0, 0, 0, 1, 4, 5, 1, 4, 5, 1, 7]);
  });
});

describe('containers', () => {
  let recording;
  before(() => recording = new Recording(built('values/containers.cpp')));

  test('each kind is read', () => {
    const [seen] = recording.atStartOf('look');
    assertHas(seen, {
      word: 'cat',
      entry: {tuple: [1, 'one']},
      triple: {tuple: [1, {char: 'b'}, 2.5]},
      three: [1, 2, 3],
      flags: Array.from({length: 70}, (_, index) => index === 65),
      bits: [true, false, true, false],
      chain: [4, 5],
      sorted_set: {set: [1, 3]},
      bag: {set: [{char: 'a'}, {char: 'b'}, {char: 'b'}]},
      lists: {map: [['a', [1]], ['b', [2]]]},
      hashed: {set: [10, 20, 30]},
      places: {map: [[7, struct({x: 1, y: 2})]]},
      pile: [1, 2],
      line: [{tuple: [3, 4]}, {tuple: [5, 6]}],
      heap: [8, 1],
      both_ends: [-1, ...Array(100).fill(7)],
      tree: struct({label: 'root', children: [struct({label: 'leaf', children: []})]}),
      colour: {text: 'Green'},
    });
    assert.deepEqual(seen.adjacent.slice(0, 3), [[], [], [9]]);
  });

  test('objects are passed and returned', () => {
    assert.deepEqual(recording.results('mixed'), [{tuple: [1, 0.5]}]);
    assertHas(recording.atStartOf('origin')[0], {from: struct({x: 5, y: 6})});
    assertHas(recording.atStartOf('doubled')[0], {values: [1, 2]});
    assert.deepEqual(recording.results('doubled'), [[2, 4]]);
  });

  test('a reference follows its element', () => {
    assertHas(recording.after('last = 5'), {twice: [2, 5], last: 5});
    assertHas(recording.after('twice.pop_back'), {twice: [2], last: {text: '<no longer exists>'}});
    assertHas(recording.after('items.clear'), {key: 'a', items: [], lists: {map: [['a', []], ['b', [2]]]}});
  });

  test('output is not held back', () => {
    assert.deepEqual(recording.ofKind('print'), [['first '], ['second\n']]);
  });
});
