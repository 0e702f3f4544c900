/** One side of a comparison. */
export interface Side {
  name: string;
  /** In the comparison's unit. */
  amount: number;
  megabytes?: number;
  /** Accuracy, or other times that belong beside the amount. */
  remark?: string;
}

export interface Comparison {
  work: string;
  unit: "s" | "ms" | "a second";
  ours: Side;
  peer: Side;
  /** For the ratio of our amount to the peer's. Without one, the ratio is only reported. */
  target?: { atMost: number } | { atLeast: number };
  /** False if the target also asks for an accuracy that we did not reach. */
  isAccurateEnough?: boolean;
}

export type Row = () => Promise<Comparison[]>;
