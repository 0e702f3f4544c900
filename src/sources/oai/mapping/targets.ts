/** What a field can be used as, each with the words that explain it to an admin. */
export const TARGETS = {
  title: "the title",
  translatedTitle: "the title in another language",
  abstract: "an abstract",
  description: "an abstract if it reads like one, otherwise a note",
  keywords: "keywords",
  authors: "authors",
  advisors: "advisors",
  committee: "committee members",
  advisorThenCommittee: "on a thesis, the first person is the advisor and the others are the committee",
  thesisAdvisors: "on a thesis, every person is an advisor",
  date: "the date of issue",
  type: "the type of work",
  language: "the language of the work",
  identifier: "the work's own address, DOI or ISSN, or a citation of it",
  venue: "the name of the journal or conference",
  citation: "a citation of the work that names its venue",
  related: "the venue, its ISSN or a citation, if the rest of the record bears that out",
  publisher: "the publisher, which is never taken for a venue",
  references: "works that it cites",
  degree: "the degree",
  department: "the department",
  institution: "the institution that grants the degree",
  access: "open, restricted, closed or embargoed",
  embargo: "the day an embargo ends",
  available: "the day the work becomes public, which ends its embargo if it has one",
  ignore: "nothing",
} as const;

export type Target = keyof typeof TARGETS;

/** For each target, its fields, best first. In a name, `*` stands for any run of characters. */
export type Preset = Partial<Record<Target, string[]>>;

/** An admin's choices for one source, by field name. They come before any preset. */
export type Choices = Record<string, Target>;

/** The field in which Dublin Core lists people without saying what they did. */
export const UNLABELLED = "dc.contributor";
