import type { ReactElement } from 'react';

interface TickProps {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Tick({ label, isOn, onChange }: TickProps): ReactElement {
  return (
    <label className="fs:flex fs:min-h-11 fs:cursor-pointer fs:items-center fs:gap-2.5 fs:text-sm fs:text-ink">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
        className="fs:size-5 fs:shrink-0 fs:accent-ink"
      />
      {label}
    </label>
  );
}
