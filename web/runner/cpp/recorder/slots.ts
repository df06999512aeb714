// This keeps all the slots, and logs their changes.
import {MOST_SETS, changes} from './changes.ts';
import {Heap} from './heap.ts';
import type {Log} from './log.ts';
import type {Memory, Run, Watch} from './memory.ts';
import {Reading} from './reading.ts';
import {Opaque, type Place} from './shapes.ts';
import {Slot} from './slot.ts';
import {FREED, GONE, type Value} from './values.ts';

const NOWHERE: Place = {address: 0, shape: new Opaque(0, 'constant')};

function hostsFirst(first: Slot, second: Slot): number {
  return Number(Boolean(first.host)) - Number(Boolean(second.host));
}

export class Slots {
  readonly memory: Memory;
  readonly heap = new Heap();
  private readonly log: Log;
  private readonly byAddress = new Map<number, Slot[]>();
  private readonly corners = new Set<Slot>();
  private readonly freeNumbers: number[] = [];
  private count = 0;

  constructor(memory: Memory, log: Log) {
    this.memory = memory;
    this.log = log;
  }

  create(place: Place, mayBeUnset: boolean): Slot {
    const slot = new Slot(this.freeNumbers.pop() ?? this.count++, place, mayBeUnset);
    slot.value = this.read(slot);
    if (!this.byAddress.get(place.address)?.push(slot)) this.byAddress.set(place.address, [slot]);
    return slot;
  }

  constant(value: Value): Slot {
    const slot = new Slot(this.freeNumbers.pop() ?? this.count++, NOWHERE, false);
    slot.value = value;
    return slot;
  }

  existing({address, shape}: Place): Slot | undefined {
    return this.byAddress.get(address)?.findLast(slot => slot.place.shape === shape);
  }

  share(place: Place, mayBeUnset = false): Slot {
    const existing = this.existing(place);
    if (existing) {
      ++existing.users;
      return existing;
    }
    const host = this.holders(place.address).at(0);
    const isInBlock = this.heap.blockAt(place.address) !== undefined;
    const slot = this.create(place, mayBeUnset || isInBlock || Boolean(host?.mayBeUnset));
    if (host && !isInBlock) {
      slot.host = host;
      host.guests.push(slot);
    }
    return slot;
  }

  // The slot of a static variable outlasts the calls that name it.
  keep(slot: Slot): void {
    slot.users = Infinity;
  }

  release(slot: Slot): void {
    if (--slot.users) return;
    for (const guest of slot.guests) guest.host = slot.host;
    slot.host?.guests.push(...slot.guests);
    slot.guests = [];
    this.retire(slot);
    this.freeNumbers.push(slot.number);
  }

  // These are the slots that hold an address, the largest first.
  holders(address: number): Slot[] {
    const near = this.slotsAt(address, address + 1);
    for (const corner of this.corners) near.add(corner);
    return [...near].filter(slot => slot.holds(address)).sort((first, second) =>
      hostsFirst(first, second) || second.place.shape.size - first.place.shape.size || first.number - second.number);
  }

  // This stops watching a slot and its guests, whose memory is about to lose its meaning.
  retire(slot: Slot, lastValue?: Value): void {
    if (!slot.isWatched) return;
    slot.isWatched = false;
    this.watch(slot, []);
    this.corners.delete(slot);
    const neighbours = this.byAddress.get(slot.place.address);
    if (neighbours) this.byAddress.set(slot.place.address, neighbours.filter(each => each !== slot));
    if (slot.host) slot.host.guests = slot.host.guests.filter(guest => guest !== slot);
    if (lastValue !== undefined && slot.users) this.update(slot, lastValue);
    for (const guest of slot.guests) this.retire(guest, lastValue);
  }

  retireBetween(start: number, end: number, lastValue?: Value): void {
    for (const slot of this.slotsAt(start, end)) {
      const {address, shape} = slot.place;
      if (address < end && start < address + shape.size) this.retire(slot, lastValue);
    }
  }

  free(start: number): void {
    const block = this.heap.blockAt(start);
    if (!block) return;
    this.heap.remove(block.start);
    this.retireBetween(block.start, block.end, FREED);
    for (const slot of this.memory.slotsWatching(block.start, block.end)) this.memory.spoil(slot);
  }

  logChanges(): void {
    const written = this.memory.takeWritten();
    if (!written.length) return;
    const bySlot = new Map<Slot, Watch[]>();
    for (const watch of written) {
      if (!bySlot.get(watch.slot)?.push(watch)) bySlot.set(watch.slot, [watch]);
    }
    const order = [...bySlot].sort(([first], [second]) => hostsFirst(first, second) || first.number - second.number);
    for (const [slot, watches] of order) {
      if (slot.isWatched && !this.patch(watches)) this.refresh(slot);
    }
  }

  valueAt(place: Place): Value {
    return this.readWithinLimit(new Slot(0, place, false)).value;
  }

  // A slot does not watch the bytes that say nothing about its value, and its first bytes may be such.
  private slotsAt(start: number, end: number): Set<Slot> {
    const slots = this.memory.slotsWatching(start - 1, end);
    for (const slot of this.byAddress.get(start) ?? []) slots.add(slot);
    return slots;
  }

  // A small change to a large array is found without reading the rest. This says whether the change was that simple.
  private patch(watches: Watch[]): boolean {
    if (!watches.every(({run, low, high}) => run && high - low <= MOST_SETS * run.item.size)) return false;
    for (const watch of watches.sort((first, second) => first.start - second.start)) {
      if (watch.run) this.patchRun(watch, watch.run);
    }
    return true;
  }

  private patchRun(watch: Watch, {item, list, path}: Run): void {
    const {slot, start} = watch;
    const reading = new Reading(this.memory, this.heap, slot);
    const end = (Math.min(watch.high, watch.end) - start) / item.size;
    for (let index = Math.floor(Math.max(watch.low - start, 0) / item.size); index < end; ++index) {
      const value = reading.value(item, start + index * item.size);
      if (slot.isLogged) this.log.addAll(changes(slot.number, list[index], value, [...path, index]));
      list[index] = value;
    }
    watch.clear();
  }

  private refresh(slot: Slot): void {
    this.update(slot, this.read(slot));
    for (const guest of slot.guests) {
      if (!slot.isCorner && !slot.holds(guest.place.address)) this.retire(guest, GONE);
    }
  }

  private update(slot: Slot, value: Value): void {
    if (slot.isLogged) this.log.addAll(changes(slot.number, slot.value, value, []));
    slot.value = value;
  }

  private watch(slot: Slot, watches: Watch[]): void {
    for (const watch of slot.watches) this.memory.remove(watch);
    for (const watch of watches) this.memory.add(watch);
    slot.watches = watches;
  }

  private read(slot: Slot): Value {
    const {value, reading} = this.readWithinLimit(slot);
    slot.extents = reading.extents;
    this.watch(slot, reading.watches);
    if (slot.isCorner) this.corners.add(slot);
    else this.corners.delete(slot);
    return value;
  }

  // A slot that was too large is likely to stay so, and is read as a corner at once.
  private readWithinLimit(slot: Slot): {value: Value; reading: Reading} {
    const reading = new Reading(this.memory, this.heap, slot);
    const value = reading.value(slot.place.shape, slot.place.address);
    const wasCorner = slot.isCorner;
    slot.isCorner = reading.isCut || reading.left < 0;
    return slot.isCorner && !wasCorner ? this.readWithinLimit(slot) : {value, reading};
  }
}
