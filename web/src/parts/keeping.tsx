/** Keeping battles safe from a browser that may clear them. */
import { useEffect, useState } from "preact/hooks";
import { onShareable, saveByLink, standalone } from "../files";
import { Button } from "./controls";
import { Sheet } from "./frame";

/** Says how this browser may lose a battle, unless it has promised not to. */
export function StorageRisk() {
  const [promised, setPromised] = useState(true);
  useEffect(() => {
    Promise.resolve(navigator.storage?.persisted?.()).then(
      (answer) => setPromised(!!answer),
      () => setPromised(false),
    );
  }, []);
  if (standalone === false)
    return (
      <p class="problem">
        Safari clears this page's battles after a week without a visit. To keep them, tap Share and
        Add to Home Screen, and play from there. It starts empty: export any battle from here, and
        open its file there.
      </p>
    );
  return promised || standalone ? null : (
    <p class="faint">
      This browser may clear its battles if it runs short of room, or when a private window closes.
      Export any that you would be sorry to lose.
    </p>
  );
}

export function Sharing() {
  const [file, setFile] = useState<File>();
  useEffect(() => onShareable(setFile), []);
  if (!file) return null;
  const close = () => setFile(undefined);
  return (
    <Sheet
      title={`${file.name} is ready`}
      onClose={close}
      foot={
        <>
          {!standalone && <Button onClick={() => saveByLink(file)}>Download</Button>}
          <Button
            kind="main"
            onClick={() => navigator.share({ files: [file] }).then(close, () => {})}
          >
            Share or save
          </Button>
        </>
      }
    >
      <p>Choose Save to Files to keep it on this phone, or send it to a friend.</p>
    </Sheet>
  );
}
