/** Files to and from the player's device. */
import type { Parcel, Reply } from "./engine/replies";

const MOST_MEGABYTES = 64;

/** Only Safari on an iPhone or iPad has this. It is true on the Home Screen. */
export const standalone = (navigator as { standalone?: boolean }).standalone;

let offerToShare: ((file: File) => void) | undefined;

/** Where a link may save nothing, files go to this instead. Sharing needs a tap of its own. */
export function onShareable(offer: (file: File) => void): void {
  offerToShare = offer;
}

export function saveByLink(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function download({ name, bytes }: Parcel): void {
  const file = new File([bytes], name, { type: "application/octet-stream" });
  if (standalone !== undefined && navigator.canShare?.({ files: [file] })) offerToShare?.(file);
  else saveByLink(file);
}

/** Gives a file's bytes to `use`, or says why it cannot. */
export async function withFile<R extends Reply>(
  file: File,
  use: (parcel: Parcel) => Promise<R>,
): Promise<R | Reply> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return { error: `${file.name} is over ${MOST_MEGABYTES} MB: it may be the wrong file.` };
  if (!file.size) return { error: `${file.name} is empty: choose another file.` };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes
    ? use({ name: file.name, bytes: new Uint8Array(bytes) })
    : { error: `${file.name} cannot be read: choose it again.` };
}
