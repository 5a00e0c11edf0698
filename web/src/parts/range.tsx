/** A range in inches, for one thumb: the phone's own keyboard would cover the odds. */
import { useState } from "preact/hooks";
import { Button } from "./controls";

const LONGEST = 5;

/** The first key replaces whatever was there. */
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
  const change = (range: string) => {
    setBegun(true);
    onChange(range.slice(0, LONGEST));
  };
  const kept = begun ? value : "";
  const digit = (key: string) => (
    <Button key={key} onClick={() => change(kept + key)}>
      {key}
    </Button>
  );
  return (
    <div class="range">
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
        <Button icon="rub" label="Rub out" onClick={() => change(value.slice(0, -1))} />
        {[..."67890"].map(digit)}
        <Button label="And a half" onClick={() => change(`${Number.parseInt(value, 10) || 0}.5`)}>
          ½
        </Button>
      </div>
    </div>
  );
}
