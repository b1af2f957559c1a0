// Edits a policy as a form or as the text of its file. Either way, the dialog's form gets the text under the name "policy".
import { useState } from "preact/hooks";
import { UserError } from "../errors";
import { useAttempt } from "../ui/attempt";
import { Choice } from "../ui/fields";
import { Alert } from "../ui/parts";
import { saveFile } from "../ui/save";
import { formatPolicy, MAX_FILE_BYTES, parsePolicy, TOO_LARGE, type Written } from "./file";
import { PolicyForm } from "./form";

const VIEWS = { form: "Form", file: "File" } as const;

/** Windows tools may save UTF-16, which starts with a byte order mark. FileReader follows it. */
function readText(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new UserError(TOO_LARGE);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new UserError("the file cannot be read"));
    reader.readAsText(file);
  });
}

export function PolicyEditor({ initial }: { initial: Written }) {
  /** Without `written`, the text is being edited. The text keeps its comments until the form changes something. */
  const [{ text, written }, setPolicy] = useState<{ text: string; written?: Written }>({ text: formatPolicy(initial), written: initial });
  const [error, attempt] = useAttempt();

  const show = (view: keyof typeof VIEWS) =>
    attempt(async () => setPolicy({ text, written: view === "form" ? parsePolicy(text) : undefined }));

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const loaded = await readText(file);
    // So that choosing the same file again, once it is mended, is a change.
    input.value = "";
    setPolicy({ text: loaded });
    parsePolicy(loaded);
  }

  return (
    <div class="stack wide">
      <div class="with-action">
        <Choice options={VIEWS} value={written ? "form" : "file"} onChange={show} />
        <div class="actions">
          <label class="button">
            Load file
            <input type="file" accept=".toml,text/plain" onChange={({ currentTarget }) => attempt(() => load(currentTarget))} />
          </label>
          <button type="button" onClick={() => saveFile("policy.toml", text)}>
            Save file
          </button>
        </div>
      </div>
      <Alert text={error} />
      {written && <PolicyForm written={written} onChange={(next) => setPolicy({ text: formatPolicy(next), written: next })} />}
      <textarea
        name="policy"
        aria-label="The policy file"
        hidden={!!written}
        rows={18}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setPolicy({ text: event.currentTarget.value })}
      />
    </div>
  );
}
