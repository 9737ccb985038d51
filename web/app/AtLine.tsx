import type { Text } from "../engine/calls.gen";
import { Message } from "../ui";
import { t } from "./messages";

/** A reason, after the line that it concerns if there is one. */
export function AtLine({ line, reason }: { line: number; reason: Text }) {
  return (
    <>
      {line > 0 && `${t.line(line)} `}
      <Message text={reason} />
    </>
  );
}
