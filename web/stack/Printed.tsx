import type { Piece } from "../engine/calls.gen";
import { t } from "./messages";
import "./printed.css";

/** What a program printed. Where there are pieces, those on standard error stand apart, under a label. */
export function Printed({ text, pieces }: { text: string; pieces?: readonly Piece[] }) {
  if (!pieces) return <>{text}</>;
  return (
    <>
      {pieces.map((piece, index) =>
        piece.stderr ? (
          <span key={index} class="stderr">
            <span class="stderr-label">{t.stderr} </span>
            <span>{piece.text}</span>
          </span>
        ) : (
          piece.text
        ),
      )}
    </>
  );
}
