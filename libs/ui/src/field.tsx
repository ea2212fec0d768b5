import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';

interface Labelling {
  label: string;
  hint?: string;
  /** Announced when it appears. */
  error?: string;
  /** For the whole field, not the control. */
  className?: string;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-invalid' | 'aria-describedby'>;

function Labelled(props: Labelling & { id?: string; children(control: ControlProps): ReactNode }): ReactElement {
  const { label, hint, error, className, children } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block text-sm font-medium">
        {label}
      </label>
      {children({
        id,
        className:
          'block min-h-12 w-full min-w-0 rounded-xs border border-edge bg-white px-3.5 py-2.5 text-base text-ink placeholder:text-muted read-only:bg-ivory disabled:opacity-60 aria-invalid:border-danger',
        'aria-invalid': error ? true : undefined,
        'aria-describedby': clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined,
      })}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1.5 text-sm text-danger">
          {error}
        </p>
      )}
    </div>
  );
}

export interface FieldProps extends Labelling, ComponentProps<'input'> {
  /** A unit or a button, drawn after the input. */
  suffix?: ReactNode;
}

/** A labelled input. Other props, and `ref`, go to the input. */
export function Field({ label, hint, error, className, id, suffix, ...input }: FieldProps): ReactElement {
  return (
    <Labelled {...{ label, hint, error, className, id }}>
      {(control) => (
        <div className="flex items-center gap-3">
          <input {...control} {...input} />
          {suffix && <span className="shrink-0 text-muted">{suffix}</span>}
        </div>
      )}
    </Labelled>
  );
}

export type TextAreaProps = Labelling & ComponentProps<'textarea'>;

export function TextArea({ label, hint, error, className, id, ...textarea }: TextAreaProps): ReactElement {
  return (
    <Labelled {...{ label, hint, error, className, id }}>
      {(control) => <textarea rows={3} {...control} {...textarea} />}
    </Labelled>
  );
}
