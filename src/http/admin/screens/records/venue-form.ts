import type { Request } from "express";
import { RowProblem } from "../../../../sources/files/entry.js";
import { FACT_NAMES, readFact, writeFact } from "../../../../venues/fact-cells.js";
import type { FactName, VenueFacts } from "../../../../venues/facts.js";
import { field } from "../../forms.js";

interface Field {
  label: string;
  hint?: string;
  /** By the text of the cell. */
  options?: Record<string, string>;
  isLong?: boolean;
}

const LIST = "Separate several with semicolons.";

const GROUPS: Record<string, Partial<Record<FactName, Field>>> = {
  Subject: {
    scope: {
      label: "Scope",
      hint: "With a scope, a venue can be suggested even if none of its papers is here.",
      isLong: true,
    },
    keywords: { label: "Subjects", hint: LIST },
    languages: { label: "Languages of manuscripts", hint: "Such as English; pt." },
    status: {
      label: "Status",
      options: { "": "Judge by its papers", active: "Publishing", ceased: "Ceased: never suggest it" },
    },
  },
  "Where to find it": {
    issn: { label: "ISSN", hint: LIST },
    publisher: { label: "Publisher" },
    location: { label: "Location" },
    url: { label: "Web address" },
    submissionUrl: { label: "Submission link" },
    deadlines: { label: "Deadlines", hint: "Such as Abstracts: 2030-03-01; Papers: 2030-03-08." },
  },
  "Access and cost": {
    openAccess: {
      label: "Open access",
      options: { "": "Unknown", full: "Full", hybrid: "Hybrid", none: "None" },
    },
    fee: { label: "Fee", hint: "With its currency, such as 1500 EUR; 1700 USD. Write 0 if there is none." },
    otherFees: { label: "Other charges", options: { "": "Unknown", yes: "Yes", no: "No" } },
    agreement: { label: "Agreement", hint: "Your institution's agreement that covers the fee, if any." },
    licences: { label: "Licences", hint: "Such as CC BY; CC BY-NC." },
  },
  "Standing and speed": {
    indexes: { label: "Indexes", hint: LIST },
    impactFactor: { label: "Impact factor" },
    ranking: { label: "Ranking", hint: "Such as Q1, A* or Qualis A2." },
    h5: { label: "h5-index" },
    weeksToDecision: { label: "Weeks to a decision" },
    weeksToPublication: { label: "Weeks to publication" },
  },
};

/** The text of each field, and what is wrong with any. */
export interface FactsForm {
  cells: Record<string, string>;
  errors: Record<string, string>;
}

export function formWith(facts: VenueFacts): FactsForm {
  return { cells: Object.fromEntries(FACT_NAMES.map((name) => [name, writeFact(name, facts)])), errors: {} };
}

export function readFactsForm(request: Request): FactsForm & { facts: VenueFacts } {
  const { cells, errors } = formWith({});
  const facts: Record<string, unknown> = {};
  for (const name of FACT_NAMES) {
    cells[name] = field(request, name);
    try {
      facts[name] = readFact(name, cells[name]);
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      errors[name] = `${error.message.replace(/^\w+/, "This")}.`;
    }
  }
  return { cells, errors, facts };
}

export function groupsOf({ cells, errors }: FactsForm): object[] {
  return Object.entries(GROUPS).map(([heading, fields]) => ({
    heading,
    fields: Object.entries(fields).map(([name, each]) => ({
      ...each,
      name,
      value: cells[name],
      error: errors[name],
    })),
  }));
}
