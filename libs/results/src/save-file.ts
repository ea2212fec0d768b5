/** Safari reads the address some time after the click. */
const ADDRESS_LIFE_MS = 60_000;

/** Hands a file that was made on this device to the browser's downloads. */
export function saveFile(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}
