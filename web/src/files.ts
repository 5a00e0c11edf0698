/** Files to and from the player's device. */
import type { Parcel, Reply } from "./engine/replies";

const MOST_MEGABYTES = 64;

export function download({ name, bytes }: Parcel): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
