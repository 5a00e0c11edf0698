/** The prompt, for those who know it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../engine/replies";
import { Button, Form, Send, Tick } from "../parts/controls";
import { Page } from "../parts/frame";
import { Told } from "../parts/reply";
import { useRolling } from "../parts/rolling";
import { Typing } from "../parts/typing";
import { Lines, Typed } from "../parts/words";
import type { Battle } from "../play/battle";

const MOST_KEPT = 30;

interface Exchange {
  number: number;
  line: string;
  reply: Reply;
}

export function CommandLine({ battle: { link, mayPeek } }: { battle: Battle }) {
  const [line, setLine] = useState("");
  const [past, setPast] = useState<Exchange[]>([]);
  const [back, setBack] = useState(0);
  const [asUmpire, setAsUmpire] = useState(false);
  const [roll, rolling] = useRolling(link);
  const latest = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => latest.current?.scrollIntoView(), [past]);

  const send = async () => {
    const reply =
      line.trim() && (await roll({ typed: line }, { asUmpire, heard: link.view?.version }));
    if (!reply) return;
    setPast([
      ...past.slice(1 - MOST_KEPT),
      { number: (past.at(-1)?.number ?? 0) + 1, line, reply },
    ]);
    setBack(0);
    if (!reply.error) setLine("");
  };
  /* A suggestion is only put in the box, with its first gap ready to be typed over. */
  const take = (suggestion: string) => {
    const input = box.current?.querySelector("input");
    const gap = suggestion.indexOf("?");
    setLine(suggestion);
    if (!input) return;
    input.value = suggestion;
    input.focus();
    if (gap >= 0) input.setSelectionRange(gap, gap + 1);
  };
  const recall = (event: KeyboardEvent) => {
    const steps = back + (event.key === "ArrowUp" ? 1 : -1);
    if (!/^Arrow(Up|Down)$/.test(event.key) || steps < 0 || steps > past.length) return;
    event.preventDefault();
    setBack(steps);
    setLine(past[past.length - steps]?.line ?? "");
  };

  return (
    <Typed.Provider value={true}>
      <Page
        foot={
          <div ref={box}>
            <Form kind="row top" onSend={send}>
              <Typing
                desk={link}
                label="Command"
                hint="help"
                value={line}
                onChange={setLine}
                onKeyDown={recall}
              />
              <Send kind="main">Run</Send>
            </Form>
          </div>
        }
      >
        {link.mayUmpire && link.seat.role !== "umpire" && (
          <Tick
            label="As the umpire, who sees and may change everything"
            on={asUmpire}
            onChange={async (on) => setAsUmpire(on && (await mayPeek("typed as the umpire")))}
          />
        )}
        {!past.length && (
          <Lines
            kind="faint"
            lines={[
              "Say it as you would at the table, such as `odds 20 zulus charge 10 british at 8 inches`. `help` lists the commands, and `help join` explains one. A file that a command writes is downloaded.",
            ]}
          />
        )}
        <div class="stack" role="log">
          {past.map(({ number, line, reply }) => (
            <div
              key={number}
              ref={number === past.at(-1)?.number ? latest : undefined}
              class="exchange stack"
            >
              <code>{line}</code>
              <Told reply={reply} />
              {reply.suggestions?.map((suggestion) => (
                <Button key={suggestion} onClick={() => take(suggestion)}>
                  {suggestion}
                </Button>
              ))}
            </div>
          ))}
        </div>
      </Page>
      {rolling}
    </Typed.Provider>
  );
}
