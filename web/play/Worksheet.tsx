// The puzzle as it prints: its story, a blank board and its clues, and nothing else of the page.
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { BlankBoard } from "../boards/BoardView";
import { ClueText } from "../boards/ClueList";
import type { Room } from "../boards/scene";
import type { About, Layout } from "../engine/calls.gen";
import { language } from "../ui";
import { t } from "./messages";

/** A logic grid keeps its staircase on paper, where no finger has to hit a square. */
function roomFor({ kind }: Layout): Room {
  return { width: 680, height: kind === "logic" ? 600 : 480, playing: kind !== "logic" };
}

/** What may be written in, for the boards whose blank squares do not say. */
function wordBank({ kind, groups = [], choices }: Layout): string[] {
  if (kind === "houses") {
    const open = groups.filter(({ items }) => items.some(({ choice }) => choice >= 0));
    return open.map(({ name, items }) =>
      t.bank(
        name,
        items.map(({ label }) => label),
      ),
    );
  }
  if (kind !== "graph" && kind !== "grid") return [];
  return [t.bank("", [...new Set(choices.flatMap(({ values }) => values))])];
}

function Worksheet({ about, layout }: { about: About; layout: Layout }) {
  return (
    <>
      <h1>{about.title}</h1>
      <p>{about.story}</p>
      <BlankBoard layout={layout} room={roomFor(layout)} />
      {wordBank(layout).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <ol>
        {about.clues.map((clue, index) => (
          <li key={index}>
            <ClueText clue={clue} />
          </li>
        ))}
      </ol>
    </>
  );
}

/** Keeps a worksheet at the end of the body, where the print styles show it alone. */
export function useWorksheet(about: About, layout: Layout) {
  useEffect(() => {
    const sheet = Object.assign(document.createElement("div"), { className: "play-worksheet" });
    document.body.append(sheet);
    document.documentElement.classList.add("has-worksheet");
    render(<Worksheet about={about} layout={layout} />, sheet);
    return () => {
      render(null, sheet);
      sheet.remove();
      document.documentElement.classList.remove("has-worksheet");
    };
  }, [about, layout, language.value]);
}
