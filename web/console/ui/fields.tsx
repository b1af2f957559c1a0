// The controls of forms.
import type { JSX } from "preact";

type InputProps = JSX.IntrinsicElements["input"];

interface Labelled {
  label: string;
  hint?: string;
}

/** A labelled input, for a number unless `inputMode` says otherwise. */
export function Field({ label, hint, wide, ...input }: Labelled & { wide?: boolean } & InputProps) {
  return (
    <label class={wide ? "wide" : undefined}>
      {label}
      <input inputMode="decimal" autocomplete="off" autocapitalize="off" spellcheck={false} {...input} />
      {hint && <small class="muted">{hint}</small>}
    </label>
  );
}

/** A labelled list, which also offers its present value. */
export function Select(props: Labelled & { name: string; value: string; options: readonly string[]; onChange: (value: string) => void }) {
  const { label, hint, name, value, options, onChange } = props;
  return (
    <label>
      {label}
      <select name={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...new Set([...options, value])].map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
      {hint && <small class="muted">{hint}</small>}
    </label>
  );
}

/** A row of buttons of which one is pressed. */
export function Choice<Key extends string>(props: { options: Record<Key, string>; value: Key; onChange: (key: Key) => void }) {
  const { options, value, onChange } = props;
  return (
    <fieldset class="choice">
      {(Object.keys(options) as Key[]).map((key) => (
        <button type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {options[key]}
        </button>
      ))}
    </fieldset>
  );
}
