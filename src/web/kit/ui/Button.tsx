import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';

interface Look {
  readonly kind?: 'primary' | 'secondary' | 'quiet' | 'danger';
  /** `captioned` has its words below its icon, for a row of actions. */
  readonly size?: 'small' | 'medium' | 'large' | 'captioned';
  readonly icon?: LucideIcon;
  /** Of a button with only an icon: its name for screen readers, and its tooltip. */
  readonly label?: string;
}

type Dressed<Props> = Omit<Props, keyof Look> & { className: string; children: ReactNode };

function dress<Props extends Look & { className?: string; children?: ReactNode }>({
  label,
  size = 'medium',
  kind = label || size === 'captioned' ? 'quiet' : 'secondary',
  icon: Icon,
  ...rest
}: Props): Dressed<Props> {
  const { className, children } = rest;
  return {
    ...(label && { 'aria-label': label, title: label }),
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
