/** Things to tap and fill in. */
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { go } from "../route";
import { useDraft } from "./draft";
import { Icon, type IconName } from "./icons";
import { plain } from "./words";

const MOST_CHIPS = 4;

/** A value, or a value and what to call it. */
export type Choice = string | readonly [string, string];

function named(choice: Choice): readonly [string, string] {
  return typeof choice === "string" ? [choice, plain(choice)] : choice;
}

interface Chosen {
  label: string;
  value: string;
  onChange(value: string): void;
}

interface ButtonProps {
  onClick(): void;
  children?: ComponentChildren;
  kind?: string;
  icon?: IconName;
  /** For one with no words on it. */
  label?: string;
  disabled?: boolean;
  /** It is meant to be tapped over and over, so a double tap is two. */
  repeats?: boolean;
}

export function Button({
  onClick,
  children,
  kind = "",
  icon,
  label,
  disabled,
  repeats,
}: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={label}
      disabled={disabled}
      data-repeats={repeats || undefined}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface GoProps {
  to: string;
  children: ComponentChildren;
  kind?: string;
  label?: string;
  /** Where Back is to lead from there, if not here. */
  from?: string;
  current?: boolean;
}

export function Go({ to, children, kind, label, from, current }: GoProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(to, from);
  };
  return (
    <a
      href={`#${to}`}
      class={kind}
      aria-label={label}
      aria-current={current ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}

/** A line of a menu. */
export function Entry({
  to,
  icon,
  title,
  about,
}: {
  to: string;
  icon?: IconName;
  title: string;
  about?: string;
}) {
  return (
    <Go to={to} kind="entry">
      {icon && <Icon name={icon} />}
      <span>
        <b>{title}</b>
        {about && <small>{about}</small>}
      </span>
      <Icon name="on" />
    </Go>
  );
}

/** One of a few. With `quiet`, the label is only for a screen reader. */
export function Pick({
  label,
  value,
  onChange,
  choices,
  quiet,
}: Chosen & { choices: readonly Choice[]; quiet?: boolean }) {
  const group = useId();
  return (
    <fieldset class="pick">
      <legend class={quiet ? "unseen" : ""}>{label}</legend>
      {choices.map(named).map(([choice, name]) => (
        <label key={choice} class="chip">
          <input
            type="radio"
            name={group}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          <span>{name}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Tick({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <label class="chip tick">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      <span>{label}</span>
    </label>
  );
}

/** Any of a few. */
export function Ticks({
  label,
  choices,
  values,
  onChange,
}: {
  label: string;
  choices: readonly Choice[];
  values: string[];
  onChange(values: string[]): void;
}) {
  return (
    <fieldset class="pick">
      <legend>{label}</legend>
      {choices.map(named).map(([choice, name]) => (
        <Tick
          key={choice}
          label={name}
          on={values.includes(choice)}
          onChange={(on) =>
            onChange(on ? [...values, choice] : values.filter((each) => each !== choice))
          }
        />
      ))}
    </fieldset>
  );
}

/** One of many, in groups. The group with no name has no heading. */
export function Select({
  label,
  value,
  onChange,
  groups,
}: Chosen & { groups: Record<string, readonly Choice[]> }) {
  const id = useId();
  const options = (choices: readonly Choice[]) =>
    choices.map(named).map(([choice, name]) => (
      <option key={choice} value={choice}>
        {name}
      </option>
    ));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(groups).map(([name, choices]) =>
          name && choices.length ? (
            <optgroup key={name} label={name}>
              {options(choices)}
            </optgroup>
          ) : (
            options(choices)
          ),
        )}
      </select>
    </div>
  );
}

/** Keeps a phone from improving on what is typed. Preact would set `autocorrect` as a boolean. */
export function asTyped(input: HTMLInputElement | null): void {
  for (const name of ["autocomplete", "autocapitalize", "autocorrect"])
    input?.setAttribute(name, "off");
  input?.setAttribute("spellcheck", "false");
}

/** One of any number: chips for a few, and a list for more. */
export function Choose({ choices, ...chosen }: Chosen & { choices: readonly Choice[] }) {
  return choices.length > MOST_CHIPS ? (
    <Select {...chosen} groups={{ "": choices }} />
  ) : (
    <Pick {...chosen} choices={choices} />
  );
}

export function Field({
  label,
  value,
  onChange,
  hint,
  numeric,
}: Chosen & { hint?: string; numeric?: boolean }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={value}
        placeholder={hint}
        inputMode={numeric ? "decimal" : "text"}
        ref={asTyped}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  };
  return (
    <label class="chip file">
      <input type="file" onChange={take} />
      <span>
        <Icon name="file" />
        {label}
      </span>
    </label>
  );
}

/** Its button sends it, and so does Enter. */
export function Form({
  onSend,
  children,
  kind = "stack",
}: {
  onSend(): void;
  children: ComponentChildren;
  kind?: string;
}) {
  const send = (event: Event) => {
    event.preventDefault();
    onSend();
  };
  return (
    <form class={kind} onSubmit={send}>
      {children}
    </form>
  );
}

export function Send({ children, kind = "", label, disabled }: Omit<ButtonProps, "onClick">) {
  return (
    <button type="submit" class={`button ${kind}`} aria-label={label} disabled={disabled}>
      {children}
    </button>
  );
}

/** A field that shows what is in force, with a button that changes it. */
export function Setter({
  label,
  value = "",
  hint,
  numeric,
  verb = "Set",
  onSet,
}: {
  label: string;
  value?: string;
  hint?: string;
  numeric?: boolean;
  verb?: string;
  /** Unless it gives false, the field goes back to showing `value`. */
  onSet(value: string): Promise<unknown>;
}) {
  const [{ typed }, amend, forget] = useDraft<{ typed?: string }>(location.hash + label, {});
  const setTyped = (text: string) => amend({ typed: text });
  const isNew = typed !== undefined && typed.trim() !== value;
  const send = async () => {
    if (!isNew || (await onSet(typed.trim())) === false) return;
    amend({ typed: undefined });
    forget();
  };
  return (
    <Form kind="row" onSend={send}>
      <Field
        label={label}
        hint={hint}
        numeric={numeric}
        value={typed ?? value}
        onChange={setTyped}
      />
      <Send kind={isNew ? "main" : ""} label={`${verb}: ${label}`} disabled={!isNew}>
        {isNew && verb === "Set" ? "Set it now" : verb}
      </Send>
    </Form>
  );
}

/** A whole number, which is changed at once by a step, or when another has been written. */
export function Stepper({
  label,
  value,
  least = 0,
  most,
  onChange,
}: {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange(value: number): void;
}) {
  const write = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const count = /^\s*\d+\s*$/.test(input.value) ? +input.value : Number.NaN;
    const fits = count >= least && count <= most;
    input.setCustomValidity(fits ? "" : `Give a whole number from ${least} to ${most}.`);
    if (input.reportValidity() && count !== value) onChange(count);
  };
  return (
    <div class="stepper">
      <label for={`count-${label}`}>{label}</label>
      <Button
        repeats
        icon="minus"
        label={`${label}: one fewer`}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      />
      <input
        key={value}
        id={`count-${label}`}
        inputMode="numeric"
        ref={asTyped}
        defaultValue={`${value}`}
        onChange={write}
      />
      <Button
        repeats
        icon="plus"
        label={`${label}: one more`}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}

export function Fold({
  title,
  children,
  open,
  group,
  lazy,
}: {
  title: string;
  /** Of those in one group, only one is open at a time. */
  group?: string;
  children: ComponentChildren;
  open?: boolean;
  /** What is in it is not made until it is opened. */
  lazy?: boolean;
}) {
  const [opened, setOpened] = useState(false);
  return (
    <details class="fold" open={open} name={group} onToggle={() => setOpened(true)}>
      <summary>{title}</summary>
      <div class="stack">{(opened || !lazy) && children}</div>
    </details>
  );
}
