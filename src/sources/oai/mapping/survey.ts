import { keyedBy } from "../../../common/collections.js";
import type { Source } from "../../../store/sources.js";
import { cleanPersonId } from "../../clean/identifiers.js";
import { cleanLine, withoutAddresses } from "../../clean/text.js";
import type { Field } from "../formats/field.js";
import { fieldsOf } from "../formats/index.js";
import type { OaiRecord } from "../record.js";
import { createMapping, isPrivate, valuesOf } from "./mapping.js";
import { isProvenance } from "./parts/descriptions.js";
import { createReader, platformOf } from "./reader.js";
import { suggestTarget } from "./suggest.js";
import { UNLABELLED, type Choices, type Target } from "./targets.js";

const SAMPLES = 3;
const SAMPLE_LENGTH = 200;

export interface FieldSurvey {
  field: string;
  /** How many of the sampled records have it. */
  records: number;
  target: Target;
  /** Whether the target is an admin's choice, and not a preset's. */
  chosen: boolean;
  /** A private field cannot be mapped, and has no samples. */
  private: boolean;
  samples: string[];
  suggestion?: Target;
}

export interface GuessedRoles {
  title: string;
  advisors: string[];
  committee: string[];
}

export interface Survey {
  records: number;
  fields: FieldSurvey[];
  /** What confirming would make of a few theses. Empty if there is nothing to confirm. */
  guessedRoles: GuessedRoles[];
}

/** What a source's records really hold, and what is made of it, for an admin who wants to change that. */
export function surveyRecords(
  records: OaiRecord[],
  source: Pick<Source, "platform" | "setNames">,
  choices: Choices,
): Survey {
  const mapping = createMapping(
    records[0] ? platformOf(records[0], source.platform) : source.platform,
    choices,
  );
  const ofRecords = records.map(({ metadata }) =>
    (metadata ? fieldsOf(metadata) : []).filter(({ value }) => value),
  );
  const namesOfRecords = ofRecords.map((fields) => new Set(fields.map(({ name }) => name)));
  const byName = keyedBy(ofRecords.flat(), ({ name }) => name);
  const guessedRoles = Object.hasOwn(choices, UNLABELLED) ? [] : guessRoles(records, source, choices);

  // A chosen field that no record has is listed too: it may be a misspelling.
  const fields = [...new Set([...byName.keys(), ...Object.keys(choices)])]
    .sort()
    .map((field): FieldSurvey => {
      const { target } = mapping(field);
      const chosen = Object.hasOwn(choices, field);
      const values = isPrivate(field) ? [] : showableValues(byName.get(field) ?? []);
      const isGuessed = field === UNLABELLED && guessedRoles.length > 0;
      const hinted = chosen ? undefined : suggestTarget(field, target, values);
      return {
        field,
        records: namesOfRecords.filter((names) => names.has(field)).length,
        target,
        chosen,
        private: isPrivate(field),
        samples: values.slice(0, SAMPLES),
        suggestion: isGuessed ? "advisorThenCommittee" : hinted,
      };
    });
  return { records: records.length, fields, guessedRoles };
}

function guessRoles(
  records: OaiRecord[],
  source: Pick<Source, "platform" | "setNames">,
  choices: Choices,
): GuessedRoles[] {
  const read = createReader(source, choices);
  const guess = createReader(source, { ...choices, [UNLABELLED]: "advisorThenCommittee" });
  const guesses = records.flatMap((record) => {
    const { title = "", advisors, committee = [] } = guess(record) ?? {};
    return advisors && !read(record)?.advisors ? { title, advisors, committee } : [];
  });
  return guesses.slice(0, SAMPLES);
}

function showableValues(fields: Field[]): string[] {
  const values = valuesOf(fields)
    .map((value) => withoutAddresses(cleanLine(value)))
    // What may not be stored as a person's id is a tax number or an odd address.
    .filter((value) => !isProvenance(value) && (value.includes(" ") || cleanPersonId(value)));
  return [...new Set(values.map((value) => value.slice(0, SAMPLE_LENGTH)))];
}
