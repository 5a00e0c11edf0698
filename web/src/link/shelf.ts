/** What this browser keeps: scenarios, and for each battle a label and its file in growing parts. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Tail } from "../engine/messages";
import type { Bytes, Parcel } from "../engine/replies";

export interface Label {
  id: string;
  name: string;
  /** The players pass the phone, and each sees only his own side's secrets. */
  passing: boolean;
  /** The page explains each thing as it is met. */
  coached?: boolean;
  /** Its scenario had a map, which was cleared away for a game with figures. */
  unmapped?: boolean;
  /** When the phone is passed: each time lately that a player may have cheated. */
  peeks?: { text: string; turn: number; times?: number }[];
  /** The side that last opened the passed phone. */
  lastHolder?: string;
  note: string;
  touched: number;
  /** How many times it has been written. */
  revision: number;
}

/** Those of this turn and the one before. */
export function latePeeks({ peeks = [] }: Label, now: number) {
  return peeks.filter(({ turn }) => turn === now || turn === now - 1);
}

interface Schema extends DBSchema {
  labels: { key: string; value: Label };
  parts: { key: [string, number]; value: Bytes };
  scenarios: { key: string; value: Parcel };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("assegai", 2, {
    upgrade(older, version) {
      if (version < 1) {
        older.createObjectStore("labels", { keyPath: "id" });
        older.createObjectStore("parts");
      }
      older.createObjectStore("scenarios", { keyPath: "name" });
    },
    /* A tab of the last release holds on to its version for as long as it is open. */
    blocked() {
      document.body.dataset.blocked = "";
    },
    blocking(_from, _to, { target }) {
      (target as IDBDatabase).close();
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  try {
    return await opening;
  } catch (fault) {
    opening = undefined;
    throw fault;
  } finally {
    delete document.body.dataset.blocked;
  }
}

/** A result that has been shown must outlast a power cut. */
const SURELY = { durability: "strict" } as const;

function partsFrom(id: string, from: number): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY]);
}

export function joined(parts: Bytes[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The latest first. */
export async function labels(): Promise<Label[]> {
  return (await (await database()).getAll("labels")).sort((a, b) => b.touched - a.touched);
}

export async function takeDown(id: string): Promise<{ label: Label; bytes: Bytes } | undefined> {
  const reading = (await database()).transaction(["labels", "parts"]);
  const [label, parts] = await Promise.all([
    reading.objectStore("labels").get(id),
    reading.objectStore("parts").getAll(partsFrom(id, 0)),
  ]);
  return label && { label, bytes: joined(parts) };
}

/**
 * Writes the label's next revision, with a tail that begins at 0 or where the stored file ends.
 * False, and nothing is written, if another tab has written or removed it since this revision.
 */
export async function putUp(label: Label, tail: Tail): Promise<boolean> {
  const writing = (await database()).transaction(["labels", "parts"], "readwrite", SURELY);
  const write = async () => {
    const [stored, parts] = [writing.objectStore("labels"), writing.objectStore("parts")];
    if (((await stored.get(label.id))?.revision ?? 0) !== label.revision) return false;
    await Promise.all([
      parts.delete(partsFrom(label.id, tail.from)),
      tail.bytes.length && parts.put(tail.bytes, [label.id, tail.from]),
      stored.put({ ...label, revision: label.revision + 1 }),
    ]);
    return true;
  };
  return (await Promise.all([write(), writing.done]))[0];
}

export async function throwAway(id: string): Promise<void> {
  const writing = (await database()).transaction(["labels", "parts"], "readwrite");
  await Promise.all([
    writing.objectStore("labels").delete(id),
    writing.objectStore("parts").delete(partsFrom(id, 0)),
    writing.done,
  ]);
}

export async function ownScenarios(): Promise<Parcel[]> {
  return (await database()).getAll("scenarios");
}

/** It takes the place of any of that name. */
export async function keepScenario(scenario: Parcel): Promise<void> {
  const writing = (await database()).transaction("scenarios", "readwrite", SURELY);
  await Promise.all([writing.store.put(scenario), writing.done]);
}

export async function dropScenario(name: string): Promise<void> {
  await (await database()).delete("scenarios", name);
}

export function storageFault(fault: unknown): string {
  return fault instanceof DOMException && fault.name === "QuotaExceededError"
    ? "This browser's storage is full"
    : "This browser is blocking storage";
}
