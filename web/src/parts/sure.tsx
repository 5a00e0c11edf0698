/** A button that asks first, if there is a doubt. */
import { useState } from "preact/hooks";
import { Button } from "./controls";
import { Sheet } from "./frame";

interface Props {
  doubt: string | false;
  kind?: string;
  children: string;
  onClick(): void;
}

export function Sure({ doubt, kind, children, onClick }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    onClick();
  };
  return (
    <>
      <Button kind={kind} onClick={doubt ? () => setAsking(true) : onClick}>
        {children}
      </Button>
      {asking && doubt && (
        <Sheet
          title={`${children}?`}
          onClose={close}
          foot={
            <>
              <Button onClick={close}>Not yet</Button>
              <Button kind="main" onClick={confirm}>
                Yes
              </Button>
            </>
          }
        >
          <p>{doubt}</p>
        </Sheet>
      )}
    </>
  );
}
