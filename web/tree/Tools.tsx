import { Button } from "../ui";
import { t } from "./messages";

interface ToolsProps {
  following: boolean;
  /** A tool whose action is left out is not shown. */
  onFold?: () => void;
  onTidy?: () => void;
  onZoom?: (direction: 1 | -1) => void;
  onFit: () => void;
  onFollow: () => void;
}

/** The buttons over a tree. */
export function Tools({ following, onFold, onTidy, onZoom, onFit, onFollow }: ToolsProps) {
  return (
    <div class="tree-tools" data-picture-skip>
      {onFold && (
        // The tree keeps the focus, and with it the node that is to be folded.
        <Button
          variant="quiet"
          icon="up"
          label={t.fold}
          onPointerDown={(event) => event.preventDefault()}
          onClick={onFold}
        />
      )}
      {onTidy && <Button variant="quiet" icon="restart" label={t.tidy} onClick={onTidy} />}
      {onZoom && (
        <>
          <Button variant="quiet" icon="plus" label={t.zoomIn} onClick={() => onZoom(1)} />
          <Button variant="quiet" icon="minus" label={t.zoomOut} onClick={() => onZoom(-1)} />
        </>
      )}
      <Button variant="quiet" icon="fit" label={t.fit} onClick={onFit} />
      <Button variant="quiet" icon="target" label={t.follow} aria-pressed={following} onClick={onFollow} />
    </div>
  );
}
