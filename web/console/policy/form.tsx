// The fields of a policy, made from the table of its keys and from what its strategy says of itself.
import { useEffect, useState } from "preact/hooks";
import { seriesOnOffer } from "../chain/markets";
import { deployment } from "../config";
import { short, words } from "../format";
import { ENUMS, POLICY, RULES } from "../tables.gen";
import { useAttempt } from "../ui/attempt";
import { Field, Select } from "../ui/fields";
import { Alert } from "../ui/parts";
import type { Key, Settings, Written } from "./file";
import { describeSeries } from "./limits";
import { NONE, offeredStrategy, RULES_STRATEGY, strategyOf } from "./strategy";

/** The keys that most owners set. The others are folded away. */
const MAIN_KEYS = ["stake", "max_price", "max_daily_loss", "max_drawdown", "days", "ends_at"];
const NUMERIC = ["AMOUNT", "PRICE", "COINS", "N"];
/** Setting one of these clears the other. */
const ALTERNATIVES: Settings = { days: "ends_at", ends_at: "days", buy: "sell", sell: "buy" };
const NEW_RULE = { buy: "up" };

function withKey(settings: Settings, name: string, text: string): Settings {
  const entries = Object.entries({ ...settings, [name]: text });
  return Object.fromEntries(entries.filter(([key, value]) => value !== "" && (text === "" || key !== ALTERNATIVES[name])));
}

const replaced = (tables: Settings[], index: number, ...next: Settings[]) => [
  ...tables.slice(0, index),
  ...next,
  ...tables.slice(index + 1),
];

interface Editing<Value> {
  value: Value;
  onChange: (next: Value) => void;
}

export function PolicyForm({ written, onChange }: { written: Written; onChange: (next: Written) => void }) {
  const { settings, series, params, rules } = written;
  const strategy = strategyOf(written);
  const keys = (main: boolean) => POLICY.keys.filter(({ name }) => name !== "strategy" && MAIN_KEYS.includes(name) === main);
  const editing = { value: settings, onChange: (next: Settings) => onChange({ ...written, settings: next }) };

  /** A new strategy starts without the old one's parameters and rules. */
  function chooseStrategy(name: string) {
    onChange({ series, settings: { ...settings, strategy: name }, params: {}, rules: name === RULES_STRATEGY ? [NEW_RULE] : [] });
  }

  return (
    <>
      <div class="fields">
        <SeriesFields value={series} onChange={(next) => onChange({ ...written, series: next })} />
        <KeyFields keys={keys(true)} {...editing} />
      </div>
      <details>
        <summary>More limits</summary>
        <div class="fields">
          <KeyFields keys={keys(false)} {...editing} />
        </div>
      </details>
      <div class="fields">
        <Select
          label="Strategy"
          name="strategy"
          value={strategy}
          options={[...deployment.strategies.map(({ name }) => name), NONE]}
          onChange={chooseStrategy}
        />
        <KeyFields
          keys={parameterKeys(strategy, params)}
          prefix="params."
          value={params}
          onChange={(next) => onChange({ ...written, params: next })}
        />
      </div>
      {strategy === RULES_STRATEGY && <RuleFields value={rules} onChange={(next) => onChange({ ...written, rules: next })} />}
    </>
  );
}

type FormKey = Key & { choices?: readonly string[] };

/** The strategy's own parameters, less those that follow the policy, and any others that the policy gives. */
function parameterKeys(strategy: string, params: Settings): FormKey[] {
  const own =
    offeredStrategy(strategy)?.parameters.filter(({ name }) => name in params || !POLICY.keys.some((key) => key.name === name)) ?? [];
  const others = Object.keys(params).filter((name) => !own.some((parameter) => parameter.name === name));
  return [...own, ...others.map((name) => ({ name, help: "" }))].map((key) => ({ ...key, placeholder: "" }));
}

function KeyFields({ keys, prefix = "", value, onChange }: Editing<Settings> & { keys: readonly FormKey[]; prefix?: string }) {
  return keys.map(({ name, help, placeholder, choices, default: preset = "" }) => {
    // Only a default that the field would accept is shown in it.
    const isValue = !preset.includes(" ") && preset !== "once" && preset !== "always";
    const hint = `${help}${isValue ? "" : `. Default: ${preset}`}`.replaceAll("`", "");
    const common = { key: prefix + name, name: prefix + name, label: words(name), hint };
    const change = (text: string) => onChange(withKey(value, name, text));
    if (choices) return <Select {...common} value={value[name] ?? preset} options={choices} onChange={change} />;
    return (
      <Field
        {...common}
        wide={name === "when"}
        value={value[name] ?? ""}
        placeholder={isValue ? preset : ""}
        inputMode={NUMERIC.includes(placeholder) ? "decimal" : "text"}
        onInput={(event) => change(event.currentTarget.value)}
      />
    );
  });
}

function SeriesFields({ value, onChange }: Editing<Settings[]>) {
  const [offered, setOffered] = useState<Settings[]>();
  const [error, attempt] = useAttempt();
  useEffect(() => void attempt(async () => setOffered((await seriesOnOffer()).map(describeSeries))), []);

  const known = [...(offered ?? []), ...value];
  const severalVenues = new Set(known.flatMap(({ venue }) => venue ?? [])).size > 1;
  const label = ({ asset = "?", window = "?", venue, creator }: Settings) =>
    `${asset} ${window}${severalVenues && venue ? ` on venue ${short(venue)}` : ""}${creator ? ` by ${short(creator)}` : ""}`;
  const choices = new Map(known.map((series) => [label(series), series]));
  const blank = value.length > 0 ? "None" : offered?.length ? "Choose…" : offered || error ? "None found" : "Searching…";
  const choose = (index: number, text: string) => onChange(replaced(value, index, ...[choices.get(text) ?? []].flat()));
  const rows = [...value.map(label), blank].slice(0, POLICY.maxSeries);
  return (
    <>
      {rows.map((text, i) => (
        <Select
          label={i === 0 ? "Market" : "Another market"}
          name={`series.${i + 1}`}
          value={text}
          options={[blank, ...choices.keys()]}
          onChange={(next) => choose(i, next)}
        />
      ))}
      <Alert text={error} />
    </>
  );
}

function RuleFields({ value, onChange }: Editing<Settings[]>) {
  const choices: Record<string, readonly string[]> = { SIDE: ["", ...ENUMS.Target], BOOL: ["false", "true"] };
  const keys = POLICY.ruleKeys.map((key) => ({ ...key, choices: choices[key.placeholder] }));
  return (
    <>
      {value.map((rule, i) => (
        <fieldset class="card fields">
          <legend>Rule {i + 1}</legend>
          <KeyFields keys={keys} prefix={`rules.${i + 1}.`} value={rule} onChange={(next) => onChange(replaced(value, i, next))} />
          <div class="actions wide">
            <button type="button" onClick={() => onChange(replaced(value, i))}>
              Remove rule {i + 1}
            </button>
          </div>
        </fieldset>
      ))}
      {value.length < RULES.maxRules && (
        <button type="button" onClick={() => onChange([...value, NEW_RULE])}>
          Add a rule
        </button>
      )}
      <details>
        <summary>What an expression can read</summary>
        <dl class="glossary">
          {RULES.variables.map(({ name, help }) => (
            <>
              <dt>
                <code>{name}</code>
              </dt>
              <dd>{help.replaceAll("`", "")}</dd>
            </>
          ))}
        </dl>
        <p class="muted">
          Named numbers go under <code>[params]</code> in the file.
        </p>
      </details>
    </>
  );
}
