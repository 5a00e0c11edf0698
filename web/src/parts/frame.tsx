/** What surrounds things: a screen's bar, and a sheet over it. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../route";
import { Button, Go } from "./controls";
import { Icon } from "./icons";

interface BarProps {
  title: string;
  under?: string;
  back?: string;
  children?: ComponentChildren;
}

export function Bar({ title, under, back, children }: BarProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Assegai`;
    /* A screen reader is told of the new screen, unless something on it has the focus. */
    if (document.activeElement === document.body) heading.current?.focus();
  }, [title]);
  return (
    <header class="bar">
      {back && (
        <Go to={back} from={back} kind="button bare" label="Back">
          <Icon name="back" />
        </Go>
      )}
      <h1 ref={heading} tabIndex={-1}>
        <span>{title}</span>
        {under && <small>{under}</small>}
      </h1>
      {children}
    </header>
  );
}

/** A box that scrolls, which a keyboard can reach even if nothing in it can be. */
export function Scroll({
  label,
  kind,
  children,
}: {
  label: string;
  kind: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it is how a keyboard scrolls it
    // biome-ignore lint/a11y/useSemanticElements: these are not controls, and not landmarks
    <div class={kind} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export function Page({
  children,
  kind = "",
  foot,
}: {
  children: ComponentChildren;
  kind?: string;
  foot?: ComponentChildren;
}) {
  return (
    <main>
      <Scroll label="Page" kind="page">
        <div class={`stack ${kind}`}>{children}</div>
      </Scroll>
      {foot && <div class="foot">{foot}</div>}
    </main>
  );
}

interface SheetProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  foot?: ComponentChildren;
  /** A line that stays in view above the foot. */
  gist?: string;
  /** It keeps one height, so that nothing moves under a finger as it fills. */
  tall?: boolean;
}

/** Only Close, Back and Escape close it: a tap beside it may be a stray one. */
export function Sheet({ title, onClose, children, foot, gist, tall }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBack(true, onClose);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    shown?.querySelector("h2")?.focus();
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={tall ? "sheet tall" : "sheet"}
      aria-labelledby={heading}
      onClose={() => dialog.current && onClose()}
    >
      <div class="head">
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button kind="bare" icon="close" label="Close" onClick={onClose} />
      </div>
      <Scroll label="Details" kind="body stack">
        {children}
      </Scroll>
      {gist !== undefined && <p class="gist">{gist}</p>}
      {foot && <div class="foot">{foot}</div>}
    </dialog>
  );
}
