// The controls of forms.
import type { JSX } from "preact";

type InputProps = JSX.IntrinsicElements["input"];

/** A labelled input, for a number unless `inputMode` says otherwise. */
export function Field({ label, wide, ...input }: { label: string; wide?: boolean } & InputProps) {
  return (
    <label class={wide ? "wide" : undefined}>
      {label}
      <input inputMode="decimal" autocomplete="off" spellcheck={false} {...input} />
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
