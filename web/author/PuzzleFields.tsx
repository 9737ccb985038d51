import type { CategoryForm, CategoryKind, PuzzleForm } from "../engine/calls.gen";
import { Button, Segmented } from "../ui";
import { Select, TextField } from "./form";
import { t } from "./messages";
import { blankCategory } from "./puzzleForm";

const kinds: CategoryKind[] = ["unordered", "ordered", "numeric"];

interface FieldsProps {
  form: PuzzleForm;
  update: (part: Partial<PuzzleForm>) => void;
}

function CategoryFields({ form: { categories }, update, index }: FieldsProps & { index: number }) {
  const category = categories[index];
  const sample = t.samples[category.kind === "unordered" && index === 0 ? "people" : category.kind];
  const change = (part: Partial<CategoryForm>) =>
    update({ categories: categories.map((old, at) => (at === index ? { ...old, ...part } : old)) });
  return (
    <fieldset class="author-category">
      <legend>{t.category(index + 1)}</legend>
      <TextField label={t.name} value={category.name} placeholder={sample.name} onInput={(name) => change({ name })} />
      <Select
        label={t.kind}
        value={category.kind}
        onChange={(value) => change({ kind: kinds.find((kind) => kind === value) })}
      >
        {kinds.map((kind) => (
          <option key={kind} value={kind}>
            {t.kinds[kind]}
          </option>
        ))}
      </Select>
      <TextField
        label={t.items}
        rows={1}
        value={category.items}
        placeholder={sample.items}
        onInput={(items) => change({ items })}
      />
      <Button
        variant="quiet"
        icon="trash"
        label={t.removeCategory(index + 1)}
        onClick={() => update({ categories: categories.filter((_, at) => at !== index) })}
      />
    </fieldset>
  );
}

/** A logic puzzle's story and categories. */
export function PuzzleFields({ form, update }: FieldsProps) {
  const { title, story, categories, houses } = form;
  const boards = [
    { value: "logic", label: t.logicGrid },
    { value: "houses", label: t.rowOfHouses },
  ];
  return (
    <>
      <TextField label={t.title} value={title} placeholder={t.sampleTitle} onInput={(title) => update({ title })} />
      <TextField label={t.story} rows={2} value={story} onInput={(story) => update({ story })} />
      <p class="muted small">{t.aboutCategories}</p>
      {categories.map((_, index) => (
        <CategoryFields key={index} form={form} update={update} index={index} />
      ))}
      <div class="author-spread">
        <Button icon="plus" onClick={() => update({ categories: [...categories, blankCategory] })}>
          {t.addCategory}
        </Button>
        <Segmented
          label={t.picture}
          options={boards}
          value={houses ? "houses" : "logic"}
          onChange={(board) => update({ houses: board === "houses" })}
        />
      </div>
    </>
  );
}
