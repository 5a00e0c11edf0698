/** The library's words, as the page shows them. */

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

/** How a refusal ends if the umpire may overrule it, for which the page has a button. */
export const FORCE_HINT = " (`force` overrules this.)";

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      <Said text={text.replace(FORCE_HINT, "")} />
    </p>
  ) : null;
}
