import { commonText } from '../i18n/texts/en.ts';
import { toast } from './toast.tsx';

/** The old way, which is the only one on a page served over plain HTTP. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'visually-hidden',
  });
  // Nothing outside an open dialog can be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies text and tells the user whether it worked. */
export async function copyText(
  text: string,
  confirmation = commonText('copied'),
): Promise<boolean> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  if (copied) toast(confirmation);
  else toast(commonText('copyFailed'), 'danger');
  return copied;
}
