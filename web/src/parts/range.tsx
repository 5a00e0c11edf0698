/** A range in inches, for one thumb: the phone's own keyboard would cover the odds. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls";

const LONGEST = 5;

/** The first key replaces whatever was there, and so does the first after a tap anywhere else. */
export function RangePad({
  value,
  onChange,
  label = "Range in inches",
}: {
  value: string;
  onChange(range: string): void;
  label?: string;
}) {
  const [begun, setBegun] = useState(false);
  const pad = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const finish = ({ target }: Event) => pad.current?.contains(target as Node) || setBegun(false);
    for (const kind of ["pointerdown", "change"]) addEventListener(kind, finish, listening);
    return () => listening.abort();
  }, []);
  const change = (range: string) => {
    setBegun(true);
    onChange(range.slice(0, LONGEST));
  };
  const kept = begun ? value : "";
  const digit = (key: string) => (
    <Button key={key} repeats onClick={() => change(kept.includes(".") ? key : kept + key)}>
      {key}
    </Button>
  );
  return (
    <div class="range" ref={pad}>
      <label class="reading">
        <span>{label}</span>
        <input
          value={value}
          inputMode="none"
          autocomplete="off"
          placeholder="?"
          onInput={(event) => change(event.currentTarget.value)}
        />
      </label>
      <div class="keys">
        {[..."12345"].map(digit)}
        <Button repeats icon="rub" label="Rub out" onClick={() => change(value.slice(0, -1))} />
        {[..."67890"].map(digit)}
        <Button label="And a half" onClick={() => change(`${Number.parseInt(value, 10) || 0}.5`)}>
          ½
        </Button>
      </div>
    </div>
  );
}
