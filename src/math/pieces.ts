import { workspaceOf, type Workspace } from "./wasm.js";

/** Long arrays are copied to a kernel in pieces that stay in the cache. That costs little time, and no memory. */
export const PIECE = 4096;

export type Piece = { pieceColumns: Int32Array; pieceValues: Float32Array };

type Room = Workspace<Piece & { rowSum: Float32Array; leaders: Int32Array }>;

let room: Room | undefined;

/** Room for a piece, a sum of this width and so many leaders. All callers share it, so none may wait while using it. */
export function roomFor(width: number, leaders: number): Room {
  const widest = room?.shared.rowSum.length ?? 0;
  const most = room?.shared.leaders.length ?? 0;
  if (room && widest >= width && most >= 2 * leaders) return room;
  return (room = workspaceOf({
    pieceColumns: new Int32Array(PIECE),
    pieceValues: new Float32Array(PIECE),
    leaders: new Int32Array(Math.max(most, 4 * leaders, PIECE)),
    rowSum: new Float32Array(Math.max(widest, width, 1)),
  }));
}
