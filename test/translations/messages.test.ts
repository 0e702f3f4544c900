import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { REASON_CODES } from "../../src/answers/types.js";
import { packagePath } from "../../src/common/package.js";
import { MESSAGES } from "../../src/translations/messages.js";
import { languageFor, LANGUAGES, translator } from "../../src/translations/translate.js";

/** The same tree, with each text reduced to its placeholders. */
function shapeOf(value) {
  if (typeof value !== "string")
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]));
  assert.notEqual(value.trim(), "");
  return (value.match(/\{\w+\}/g) ?? []).sort();
}

describe("the translations", () => {
  for (const language of LANGUAGES.slice(1)) {
    it(`have every key, form and placeholder in ${language}`, () => {
      assert.deepEqual(shapeOf(MESSAGES[language]), shapeOf(MESSAGES.en));
    });
  }

  it("have a sentence for every reason, and for every key that a view names", () => {
    const views = readdirSync(packagePath("views"), { recursive: true }).filter((name) =>
      name.endsWith(".hbs"),
    );
    const source = views.map((name) => readFileSync(packagePath(`views/${name}`), "utf8")).join();
    const named = [...source.matchAll(/say "([^"]+)"/g)].map(([, key]) => key);
    assert.ok(named.length > 20);
    for (const key of [...named, ...REASON_CODES.map((code) => `reason.${code}`)])
      assert.ok(MESSAGES.en[key], key);
  });

  it("group a count's digits but not a year's, and put in a name as it is", () => {
    const say = translator(MESSAGES, "de");
    const record = say("supervisors.record", { count: 1200 });
    assert.equal(say("latest", { record, year: 2024 }), "1.200 Arbeiten hier, zuletzt 2024");
    assert.equal(say("announcement", { count: 1, name: "$& {count}" }), "Ein Vorschlag: $& {count}.");
  });

  it("are found by a tag's first part", () => {
    assert.deepEqual(["pt-BR", "pt_BR", "DE", "est", ""].map(languageFor), [
      "pt",
      "pt",
      "de",
      undefined,
      undefined,
    ]);
  });
});
