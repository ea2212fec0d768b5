import { clsx } from 'clsx';
import { useId, type ReactElement } from 'react';

export interface ChoiceProps<T extends string> {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  options: readonly { value: T; label: string }[];
  value: T | undefined;
  onChange(value: T): void;
  disabled?: boolean;
  className?: string;
}

/** One of a few options, as a row of segments. They are native radios, so arrow keys work. */
export function Choice<T extends string>(props: ChoiceProps<T>): ReactElement {
  const { label, hideLabel, options, value, onChange, disabled, className } = props;
  const name = useId();
  return (
    <fieldset disabled={disabled} className={clsx('min-w-0 disabled:opacity-60', className)}>
      <legend className={hideLabel ? 'sr-only' : 'mb-1.5 text-sm font-medium'}>{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-h-11 items-center rounded-xs border border-edge bg-white px-4 py-1.5 text-sm text-ink transition-colors hover:border-ink has-checked:border-ink has-checked:bg-ink has-checked:text-white has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-(--accent) forced-colors:has-checked:underline"
          >
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
