/** The prompt, for everything that has no button. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../engine/replies";
import type { Link } from "../link/link";
import { Form, Send, Tick } from "../parts/controls";
import { Page } from "../parts/frame";
import { Told } from "../parts/reply";
import { useRolling } from "../parts/rolling";
import { Typing } from "../parts/typing";
import { Lines } from "../parts/words";

const MOST_KEPT = 30;

interface Exchange {
  number: number;
  line: string;
  reply: Reply;
}

export function CommandLine({ link }: { link: Link }) {
  const [line, setLine] = useState("");
  const [past, setPast] = useState<Exchange[]>([]);
  const [back, setBack] = useState(0);
  const [asUmpire, setAsUmpire] = useState(false);
  const [roll, rolling] = useRolling(link);
  const latest = useRef<HTMLDivElement>(null);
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
  const recall = (event: KeyboardEvent) => {
    const steps = back + (event.key === "ArrowUp" ? 1 : -1);
    if (!/^Arrow(Up|Down)$/.test(event.key) || steps < 0 || steps > past.length) return;
    event.preventDefault();
    setBack(steps);
    setLine(past[past.length - steps]?.line ?? "");
  };

  return (
    <>
      <Page
        foot={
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
        }
      >
        {link.mayUmpire && link.seat.role !== "umpire" && (
          <Tick
            label="As the umpire, who sees and may change everything"
            on={asUmpire}
            onChange={setAsUmpire}
          />
        )}
        {!past.length && (
          <Lines
            kind="faint"
            lines={[
              "Anything that the prompt takes works here. `help` lists the commands, and `help join` explains one. A file that a command writes is downloaded.",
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
            </div>
          ))}
        </div>
      </Page>
      {rolling}
    </>
  );
}
