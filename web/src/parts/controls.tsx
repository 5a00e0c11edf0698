/** Things to tap and fill in. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { go } from "../route";
import { Icon, type IconName } from "./icons";
import { plain } from "./words";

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
}

export function Button({ onClick, children, kind = "", icon, label, disabled }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={label}
      disabled={disabled}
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
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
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
    <label class="button">
      <input type="file" onChange={take} />
      <Icon name="file" />
      {label}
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

export function Fold({
  title,
  children,
  open,
  group,
}: {
  title: string;
  /** Of those in one group, only one is open at a time. */
  group?: string;
  children: ComponentChildren;
  open?: boolean;
}) {
  return (
    <details class="fold" open={open} name={group}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
