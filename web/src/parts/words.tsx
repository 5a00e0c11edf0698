/** The library's words, as the page shows them. */
import type { Reply } from "../engine/replies";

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

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance > 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** A sentence, in which words of the language stand in backquotes. */
export function Said({ text }: { text: string }) {
  const pieces = text.replaceAll(" -> ", " → ").split(/`([^`]+)`/);
  return <>{pieces.map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))}</>;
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

/** An error's sentence, for a screen with no command line on which to follow the hint about `force`. */
export function errorOf({ error, facts }: Reply): string | undefined {
  return facts?.refusal ?? error;
}

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      <Said text={text} />
    </p>
  ) : null;
}
