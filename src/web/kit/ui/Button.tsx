import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';

interface Look {
  readonly kind?: 'primary' | 'secondary' | 'quiet' | 'danger';
  readonly size?: 'small' | 'medium' | 'large';
  readonly icon?: LucideIcon;
}

type Dressed<Props> = Omit<Props, keyof Look> & { className: string; children: ReactNode };

function dress<Props extends Look & { className?: string; children?: ReactNode }>({
  kind = 'secondary',
  size = 'medium',
  icon: Icon,
  ...rest
}: Props): Dressed<Props> {
  const { className, children } = rest;
  return {
    ...rest,
    className: classes(
      styles.button,
      styles[kind],
      styles[size],
      !children && styles.square,
      className,
    ),
    children: (
      <>
        {Icon && <Icon aria-hidden size={size === 'small' ? 16 : 18} />}
        {children}
      </>
    ),
  };
}

export type ButtonProps = Look & ComponentProps<'button'>;

/** Disabled by ARIA, since a button with the `disabled` attribute drops the keyboard's focus. */
export function Button({ disabled, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...dress(props)}
    />
  );
}

/** A link to a screen, such as `/analysis?…`, that looks like a button. */
export function LinkButton({
  to,
  ...props
}: Look & ComponentProps<'a'> & { readonly to: string }): ReactNode {
  return <a href={`#${to}`} {...dress(props)} />;
}

/** `label` is its name for screen readers and its tooltip. */
export function IconButton({
  label,
  ...props
}: ButtonProps & { readonly icon: LucideIcon; readonly label: string }): ReactNode {
  return <Button kind="quiet" aria-label={label} title={label} {...props} />;
}
