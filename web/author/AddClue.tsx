// Adding clues from pickers, or as code. The dialog stays open, since clues come by the dozen.
import { useState } from "preact/hooks";
import { useReply } from "../app/ask";
import { reasonOf, whenEngine } from "../app/engine";
import type { Category, Picked, Sheet } from "../engine/calls.gen";
import { Dialog, Icon, plainText, Segmented } from "../ui";
import { ClueFields, type ClueText } from "./ClueFields";
import { Form, Select, TextField } from "./form";
import { t } from "./messages";
import { authored, changeClue } from "./sheet";

interface AdderProps {
  onAdd: (clue: ClueText) => Promise<void>;
}

function nameOf(category: Category, index: number): string {
  return category.name || (index === 0 ? t.choices : t.values);
}

function ItemOptions({ categories }: { categories: Category[] }) {
  return (
    <>
      <option value="">{t.pick}</option>
      {categories.map((category, index) => (
        <optgroup key={index} label={nameOf(category, index)}>
          {category.items.map((label, item) => (
            <option key={item} value={`${index} ${item}`}>
              {label}
            </option>
          ))}
        </optgroup>
      ))}
    </>
  );
}

async function compose(picked: Picked, signal?: AbortSignal): Promise<ClueText> {
  const { code, wording } = await (await whenEngine()).call("composeClue", { program: authored(), picked }, { signal });
  return { code, wording: plainText(wording) };
}

function Pickers({ sheet: { categories, forms }, onAdd }: AdderProps & { sheet: Sheet }) {
  const orders = categories.flatMap((category, index) => (category.kind === "unordered" ? [] : index));
  const [formIndex, setFormIndex] = useState(0);
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [by, setBy] = useState(orders[0]);
  const [amount, setAmount] = useState("1");
  const form = forms[formIndex];
  const slots = Array.from({ length: form.items }, (_, slot) => chosen[slot] ?? "");
  const items = slots.filter(Boolean).map((value) => {
    const [category, item] = value.split(" ").map(Number);
    return { category, item };
  });
  const picked: Picked = { relation: form.relation, items, by, amount };
  const preview = useReply<ClueText>((_, { signal }) => compose(picked, signal), [JSON.stringify(picked)]);

  async function add() {
    await onAdd(await compose(picked));
    setChosen([]);
  }

  return (
    <Form onSubmit={add} action={t.add}>
      <Select label={t.kindOfClue} value={String(formIndex)} onChange={(value) => setFormIndex(Number(value))}>
        {forms.map(({ relation }, index) => (
          <option key={relation} value={index}>
            {t.relations[relation]}
          </option>
        ))}
      </Select>
      <div class="author-pairs">
        {slots.map((value, slot) => (
          <Select
            key={slot}
            label={t.item("ABCD"[slot])}
            value={value}
            onChange={(next) => setChosen(slots.map((old, index) => (index === slot ? next : old)))}
          >
            <ItemOptions categories={categories} />
          </Select>
        ))}
        {form.compares && categories[by].name && (
          <Select label={t.comparedBy} value={String(by)} onChange={(value) => setBy(Number(value))}>
            {orders.map((index) => (
              <option key={index} value={index}>
                {categories[index].name}
              </option>
            ))}
          </Select>
        )}
        {form.byAmount && <TextField label={t.difference} value={amount} onInput={setAmount} />}
      </div>
      <div class="author-preview" aria-live="polite">
        <span>
          {preview.value?.wording ?? <span class="muted">{preview.refusal && reasonOf(preview.refusal)}</span>}
        </span>
        <code>{preview.value?.code}</code>
      </div>
    </Form>
  );
}

function ByHand({ onAdd }: AdderProps) {
  const blank = { wording: "", code: "" };
  const [text, setText] = useState(blank);
  return (
    <Form onSubmit={() => onAdd(text).then(() => setText(blank))} action={t.add}>
      <ClueFields text={text} onChange={(part) => setText({ ...text, ...part })} />
    </Form>
  );
}

export function AddClue({ sheet, onClose }: { sheet: Sheet; onClose: () => void }) {
  const canPick = sheet.forms.length > 0;
  const [way, setWay] = useState(canPick ? "pick" : "code");
  const [added, setAdded] = useState("");

  async function add(clue: ClueText) {
    await changeClue({ action: "add", ...clue });
    setAdded(clue.wording || clue.code);
  }

  const ways = [
    { value: "pick", label: t.fromPickers },
    { value: "code", label: t.asCode },
  ];
  return (
    <Dialog title={t.addClue} onClose={onClose}>
      <div class="author-form">
        {canPick && <Segmented label={t.howToAdd} options={ways} value={way} onChange={setWay} />}
        {way === "pick" ? <Pickers sheet={sheet} onAdd={add} /> : <ByHand onAdd={add} />}
        <p class="author-added" role="status">
          {added && (
            <>
              <Icon name="check" /> {t.added(added)}
            </>
          )}
        </p>
      </div>
    </Dialog>
  );
}
