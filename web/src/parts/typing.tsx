/** A box for words of the language, with the library's completions to tap. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Desk } from "../link/link";
import { asTyped, Button } from "./controls";

const MOST_OFFERED = 40;

interface Props {
  desk: Desk;
  label: string;
  /** What comes before them on the line. */
  before?: string;
  value: string;
  hint?: string;
  onChange(value: string): void;
  onKeyDown?(event: KeyboardEvent): void;
}

export function Typing({ desk, label, before = "", value, hint, onChange, onKeyDown }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [used, setUsed] = useState(false);
  const [offer, setOffer] = useState<{ stem: string; words: string[] }>();
  useEffect(() => asTyped(input.current), []);
  useEffect(() => {
    let wanted = used;
    if (used)
      desk.complete(before + value).then(({ words = [], start = 0 }) => {
        /* The library counts in bytes. */
        const kept = new TextDecoder().decode(
          new TextEncoder().encode(before + value).subarray(0, start),
        );
        if (wanted)
          setOffer({ stem: kept.slice(before.length), words: words.slice(0, MOST_OFFERED) });
      });
    return () => {
      wanted = false;
    };
  }, [desk, before, value, used]);
  const take = (word: string) => {
    onChange(`${offer?.stem}${word} `);
    input.current?.focus();
  };
  const press = (event: KeyboardEvent) => {
    const [only, another] = offer?.words ?? [];
    if (event.key === "Tab" && !event.shiftKey && only && !another && /\S$/.test(value)) {
      event.preventDefault();
      take(only);
    }
    onKeyDown?.(event);
  };
  return (
    <div class="typing">
      <label class="field">
        <span>{label}</span>
        <input
          ref={input}
          value={value}
          placeholder={hint}
          onFocus={() => setUsed(true)}
          onInput={(event) => onChange(event.currentTarget.value)}
          onKeyDown={press}
        />
      </label>
      {used && (
        <div class="offers">
          {offer?.words.map((word) => (
            <Button key={word} onClick={() => take(word)}>
              {word}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
