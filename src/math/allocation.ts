// The Hungarian method with capacities: each applicant is added along the cheapest chain of moves, found by
// Dijkstra's search. Prices on the places that are full keep every step's cost from being negative.
import { greatest } from "../common/collections.js";

/** How well each place suits one applicant. Places that are not listed will not do. */
export type Options<Place> = Map<Place, number>;

interface Seat<Place> {
  place?: Place;
  capacity: number;
  price: number;
  holders: Set<Applicant<Place>>;
}

interface Applicant<Place> {
  fits: Map<Seat<Place>, number>;
  seat?: Seat<Place>;
}

/** Gives each applicant at most one place, within capacities, so that the sum of their fits is the highest possible. */
export class Allocation<Place> {
  private readonly applicants: Applicant<Place>[] = [];
  private readonly seats = new Map<Place, Seat<Place>>();
  private readonly nowhere: Seat<Place> = { capacity: Infinity, price: 0, holders: new Set() };

  constructor(private readonly capacityOf: (place: Place) => number) {}

  /** Each applicant's place, in the order in which they were added. */
  get places(): (Place | undefined)[] {
    return this.applicants.map(({ seat }) => seat?.place);
  }

  /** Earlier applicants move if that makes the whole better. */
  add(options: Options<Place>): void {
    const fits = new Map([...options].map(([place, fit]) => [this.seatOf(place), fit])).set(this.nowhere, 0);
    const newcomer: Applicant<Place> = { fits };
    this.applicants.push(newcomer);

    const open = new Map<Seat<Place>, number>();
    const settled = new Map<Seat<Place>, number>();
    const entrants = new Map<Seat<Place>, Applicant<Place>>();
    const reach = (applicant: Applicant<Place>, costSoFar: number): void => {
      for (const [seat, fit] of applicant.fits) {
        const cost = costSoFar + seat.price - fit;
        if (settled.has(seat) || cost >= (open.get(seat) ?? Infinity)) continue;
        open.set(seat, cost);
        entrants.set(seat, applicant);
      }
    };

    reach(newcomer, 0);
    for (;;) {
      const [seat, cost] = greatest(open, ([, each]) => -each);
      open.delete(seat);
      settled.set(seat, cost);
      if (seat.holders.size < seat.capacity) {
        for (const [passed, costThere] of settled) passed.price += cost - costThere;
        moveAlong(entrants, seat);
        return;
      }
      for (const holder of seat.holders) reach(holder, cost + holder.fits.get(seat)! - seat.price);
    }
  }

  private seatOf(place: Place): Seat<Place> {
    if (!this.seats.has(place))
      this.seats.set(place, { place, capacity: this.capacityOf(place), price: 0, holders: new Set() });
    return this.seats.get(place)!;
  }
}

/** Fills the free seat, then the one that this leaves, and so on back to the newcomer. */
function moveAlong<Place>(entrants: Map<Seat<Place>, Applicant<Place>>, free: Seat<Place>): void {
  for (let seat: Seat<Place> | undefined = free; seat;) {
    const applicant: Applicant<Place> = entrants.get(seat)!;
    const vacated: Seat<Place> | undefined = applicant.seat;
    vacated?.holders.delete(applicant);
    seat.holders.add(applicant);
    applicant.seat = seat;
    seat = vacated;
  }
}
