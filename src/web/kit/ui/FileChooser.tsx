import { type ReactNode, useRef } from 'react';
import { Button, type ButtonProps } from './Button.tsx';

interface FileChooserProps extends ButtonProps {
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** It offers every kind of file: phones would grey out endings that they do not know, such as .rgn. */
export function FileChooser({ multiple, onFiles, ...button }: FileChooserProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </>
  );
}
