// The small controls that the dialog's tabs have in common.
import type { ComponentChildren } from "preact";
import { Icon, wholeNumber } from "../ui";
import { t } from "./messages";
import { isLocal, otherSite, pageAt } from "./site";

export function Check(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label class="share-check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function Setting({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <fieldset class="share-setting">
      <legend>{name}</legend>
      <div class="share-row">{children}</div>
    </fieldset>
  );
}

export function Warning({ children }: { children: ComponentChildren }) {
  return (
    <p class="share-warning" role="alert">
      <Icon name="warning" />
      {children}
    </p>
  );
}

export function NumberField(props: { label: string; value: string; onChange: (typed: string) => void }) {
  return (
    <input
      class="field numeric share-number"
      inputMode="numeric"
      aria-label={props.label}
      aria-invalid={props.value.trim() !== "" && wholeNumber(props.value) === undefined}
      value={props.value}
      onInput={(event) => props.onChange(event.currentTarget.value)}
    />
  );
}

/** Two numbers as typed; either may be empty. */
export type Range = readonly [first: string, last: string];

export function isSound(range: Range): boolean {
  const [first, last] = range.map(wholeNumber);
  const readable = range.every((typed) => typed.trim() === "" || wholeNumber(typed) !== undefined);
  return readable && (first === undefined || last === undefined || first <= last);
}

/** The two numbers, if they are sound. */
export function numbersOf(range: Range): (bigint | undefined)[] {
  return isSound(range) ? range.map(wholeNumber) : [];
}

export function RangeFields(props: { labels: Range; value: Range; onChange: (range: Range) => void }) {
  const [first, last] = props.value;
  return (
    <>
      <NumberField label={props.labels[0]} value={first} onChange={(typed) => props.onChange([typed, last])} />
      <span class="muted">{t.to}</span>
      <NumberField label={props.labels[1]} value={last} onChange={(typed) => props.onChange([first, typed])} />
      {!isSound(props.value) && <Warning>{t.badRange}</Warning>}
    </>
  );
}

/** Asks where the site is, when a link to this copy would open for nobody else. */
export function SiteField() {
  if (!isLocal) return null;
  const isBad = otherSite.value.trim() !== "" && !pageAt(otherSite.value);
  return (
    <label class="share-site">
      <span class="muted small">{isBad ? t.badSite : t.siteNote}</span>
      <input
        class="field"
        type="url"
        aria-label={t.site}
        aria-invalid={isBad}
        placeholder="https://"
        value={otherSite.value}
        onInput={(event) => {
          otherSite.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
