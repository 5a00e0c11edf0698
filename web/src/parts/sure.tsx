/** A button that asks first, if there is a doubt. */
import { useState } from "preact/hooks";
import { useBusy } from "./asking";
import { Button } from "./controls";
import { Sheet } from "./frame";

interface Props {
  /** Asked when the button is tapped. */
  doubt(): Promise<string | false> | string | false;
  kind?: string;
  disabled?: boolean;
  children: string;
  onClick(): void;
}

export function Sure({ doubt, kind, disabled, children, onClick }: Props) {
  const [asking, setAsking] = useState<string | false>(false);
  const [weighing, setWeighing] = useState(false);
  useBusy(weighing);
  const close = () => setAsking(false);
  const begin = async () => {
    setWeighing(true);
    const question = await doubt();
    setWeighing(false);
    if (question) setAsking(question);
    else onClick();
  };
  const confirm = () => {
    close();
    onClick();
  };
  return (
    <>
      <Button kind={kind} disabled={disabled} onClick={begin}>
        {children}
      </Button>
      {asking && (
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
          <p>{asking}</p>
        </Sheet>
      )}
    </>
  );
}
