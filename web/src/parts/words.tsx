/** The library's words, as the page shows them. */
import { createContext, Fragment } from "preact";
import { useContext } from "preact/hooks";
import type { Cure, Worded } from "./wording";

/** A name with a capital of its own, such as iNdluyengwe, is left as it is. */
export function titled(name: string): string {
  return /^\S*\p{Lu}/u.test(name) ? name : name.charAt(0).toUpperCase() + name.slice(1);
}

/** A key or a word of the language: "soft-cover" is "Soft cover". */
export function plain(word: string): string {
  return titled(word.replace(/[-_]/g, " "));
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** "A, B and C". */
export function listed(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance > 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** True where commands are typed, and the library's own advice is wanted. */
export const Typed = createContext(false);

/** Within a battle, what carries out a cure. */
export const Curing = createContext<((cure: Cure) => void) | undefined>(undefined);

/** A sentence, in which words of the language stand in backquotes. */
export function Said({ text }: { text: string }) {
  const Quoted = useContext(Typed) ? "code" : "span";
  const pieces = text.replaceAll(" -> ", " → ").split(/`([^`]+)`/);
  return <>{pieces.map((piece, at) => (at % 2 ? <Quoted key={at}>{piece}</Quoted> : piece))}</>;
}

export function Lines({ lines, kind }: { lines: string[] | undefined; kind?: string }) {
  return (
    <>
      {lines?.map((line, at) => (
        <p key={at} class={kind}>
          <Said text={line} />
        </p>
      ))}
    </>
  );
}

function CureButton({ cure }: { cure?: Cure }) {
  const carryOut = useContext(Curing);
  return cure && carryOut ? (
    <button type="button" class="button" onClick={() => carryOut(cure)}>
      {cure.label}
    </button>
  ) : null;
}

export function Sentences({ of, kind }: { of: Worded[]; kind?: string }) {
  return (
    <>
      {of.map(({ text, cure }, at) => (
        <Fragment key={at}>
          <Lines lines={[text]} kind={kind} />
          <CureButton cure={cure} />
        </Fragment>
      ))}
    </>
  );
}

export function Problem({ of }: { of: Worded | string | undefined }) {
  if (!of) return null;
  const { text, cure }: Worded = typeof of === "string" ? { text: of } : of;
  return (
    <>
      <p class="problem" role="alert">
        <Said text={text} />
      </p>
      <CureButton cure={cure} />
    </>
  );
}
