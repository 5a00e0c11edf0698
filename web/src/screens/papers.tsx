/** The library's own pages, each in a frame where no script can run. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Request } from "../engine/replies";
import { download } from "../files";
import type { Link } from "../link/link";
import { useAsk } from "../parts/asking";
import { Button, Select } from "../parts/controls";
import { Page } from "../parts/frame";
import { Answer, Stale } from "../parts/reply";
import { titled } from "../parts/words";
import type { Battle } from "../play/battle";

function Paper({
  link,
  request,
  children,
}: {
  link: Link;
  request: Request;
  children?: ComponentChildren;
}) {
  const [view, setView] = useState(link.view);
  const [frame, setFrame] = useState<HTMLIFrameElement | null>(null);
  const asked = useAsk(link, request, view, { html: true });
  const html = !asked.waiting && asked.reply?.html;
  if (!html)
    return (
      <Page>
        <Answer asked={asked} />
      </Page>
    );
  return (
    <main>
      {view !== link.view && <Stale onRenew={() => setView(link.view)} />}
      <iframe
        ref={setFrame}
        class="paper"
        title={`The ${request.command}, as printed`}
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
      />
      <div class="foot">
        {children}
        <Button
          icon="file"
          onClick={() =>
            download({ name: `${request.command}.html`, bytes: new TextEncoder().encode(html) })
          }
        >
          Save
        </Button>
        <Button kind="main" onClick={() => frame?.contentWindow?.print()}>
          Print
        </Button>
      </div>
    </main>
  );
}

export function Cards({ battle: { link, state } }: { battle: Battle }) {
  const [side, setSide] = useState("");
  const sides = state.sides.filter(
    ({ side }) => link.seat.role === "umpire" || side === link.seat.side,
  );
  return (
    <Paper link={link} request={{ command: "cards", side: side || undefined }}>
      <Select
        label="Cards for"
        value={side}
        groups={{ "": [["", "All"], ...sides.map(({ side }) => [side, titled(side)] as const)] }}
        onChange={setSide}
      />
    </Paper>
  );
}

export function Report({ battle: { link } }: { battle: Battle }) {
  return <Paper link={link} request={{ command: "report" }} />;
}
