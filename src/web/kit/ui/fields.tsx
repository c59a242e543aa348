import { type ComponentProps, type ReactNode, type SyntheticEvent, useId } from 'react';
import { classes } from './classes.ts';
import styles from './fields.module.css';

interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly error?: string;
}

type Control<Tag extends 'input' | 'textarea' | 'select', Value> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & {
    readonly value: Value;
    readonly onChange?: (value: Value) => void;
  };

export interface Option<Value> {
  readonly value: Value;
  readonly label: ReactNode;
  readonly disabled?: boolean;
}

export function optionsOf<const Value>(
  values: readonly Value[],
  nameOf: (value: Value) => ReactNode = String,
): Option<Value>[] {
  return values.map((value) => ({ value, label: nameOf(value) }));
}

interface FieldProps<Rest> {
  readonly props: Labelled & Rest & { readonly className?: string };
  readonly children: (attributes: Rest) => ReactNode;
}

function Field<Rest>({ props, children }: FieldProps<Rest>): ReactNode {
  const { label, hideLabel, hint, error, className, ...rest } = props;
  const id = useId();
  const note = error ?? hint;
  const attributes = {
    id,
    className: styles.control,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': note ? `${id}-note` : undefined,
    ...rest,
  };
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children(attributes as Rest)}
      {note && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={error ? styles.error : styles.hint}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ onChange, ...props }: Control<'input', string>): ReactNode {
  return (
    <Field<ComponentProps<'input'>> props={props}>
      {(attributes) => (
        <input {...attributes} onChange={({ target }) => onChange?.(target.value)} />
      )}
    </Field>
  );
}

export function TextArea({ onChange, ...props }: Control<'textarea', string>): ReactNode {
  return (
    <Field<ComponentProps<'textarea'>> props={props}>
      {(attributes) => (
        <textarea {...attributes} onChange={({ target }) => onChange?.(target.value)} />
      )}
    </Field>
  );
}

export function Select<Value extends string | number>({
  options,
  onChange,
  ...props
}: Control<'select', Value> & { readonly options: readonly Option<Value>[] }): ReactNode {
  return (
    <Field<ComponentProps<'select'>> props={props}>
      {(attributes) => (
        <select
          {...attributes}
          onChange={({ target }) => onChange?.(options[target.selectedIndex].value)}
        >
          {options.map(({ value, label, disabled }) => (
            <option key={value} value={value} disabled={disabled}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface GroupProps extends Omit<Labelled, 'error'> {
  readonly className?: string;
  readonly children: ReactNode;
}

/** Several controls under one label. */
export function Group({ label, hideLabel, hint, className, children }: GroupProps): ReactNode {
  return (
    <fieldset>
      <legend className={hideLabel ? 'visually-hidden' : styles.label}>{label}</legend>
      <div className={classes(styles.grouped, className)}>{children}</div>
      {hint && <p className={styles.hint}>{hint}</p>}
    </fieldset>
  );
}

interface SegmentedProps<Value> extends Omit<Labelled, 'error'> {
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A row of radio buttons. */
export function Segmented<Value extends string | number>({
  options,
  value,
  onChange,
  ...group
}: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <Group {...group} className={styles.segments}>
      {options.map((option) => (
        <label key={option.value} className={styles.segment}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </Group>
  );
}

interface SwitchProps extends Pick<Labelled, 'label' | 'hint'> {
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): ReactNode {
  return (
    <label className={styles.switch}>
      <span>
        {label}
        {hint && <span className={styles.hint}>{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

interface PlainFormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  readonly onSubmit: () => void;
}

/** A form that stays on the page. */
export function PlainForm({ onSubmit, ...props }: PlainFormProps): ReactNode {
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onSubmit();
  };
  return <form {...props} onSubmit={submit} />;
}
