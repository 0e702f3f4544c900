import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import Handlebars from "handlebars";
import { packagePath } from "../common/package.js";
import { MESSAGES, type MessageKey } from "../translations/messages.js";
import { translator, type Language } from "../translations/translate.js";

export type Render = (name: string, data: object) => string;

interface HelperCall {
  hash: Record<string, string | number>;
  data: { root: { language?: Language } };
}

const HELPERS = {
  /** `{{say "home.drawsOn" works=...}}`, in the page's language. */
  say: (key: MessageKey, call: HelperCall) => translator(MESSAGES, languageOf(call))(key, call.hash),
  eq: (one: unknown, other: unknown) => one === other,
  json: (value: unknown) => JSON.stringify(value),
  /** A table's cell: a number in the page's language, text as it is, and a dash for nothing. */
  figure: (value: unknown, call: HelperCall) =>
    typeof value === "number"
      ? value.toLocaleString(languageOf(call), { maximumFractionDigits: 3 })
      : (value ?? "–"),
};

function languageOf({ data }: HelperCall): Language {
  return data.root.language ?? "en";
}

/**
 * Compiles a folder of views, apart from the host's own view engine. Each is shown inside `layout.hbs`.
 * `venues/all.hbs` is the view "venues/all", and `venues/partials/card.hbs` the partial "venues/card".
 */
export function loadTemplates(folder: string, helpers: Handlebars.HelperDeclareSpec = {}): Render {
  const handlebars = Handlebars.create();
  handlebars.registerHelper({ ...HELPERS, ...helpers });
  const compileAll = (path: string): Map<string, HandlebarsTemplateDelegate> => {
    const files = readdirSync(path, { recursive: true, encoding: "utf8" });
    // Indenting a partial's output would alter the text inside a textarea.
    const compile = (file: string): [string, HandlebarsTemplateDelegate] => [
      file.replaceAll(sep, "/").replace(/\.hbs$/, ""),
      handlebars.compile(readFileSync(join(path, file), "utf8"), { preventIndent: true }),
    ];
    return new Map(files.filter((file) => file.endsWith(".hbs")).map(compile));
  };
  const views = compileAll(packagePath(folder));
  for (const [name, partial] of compileAll(packagePath("views/shared")))
    handlebars.registerPartial(name, partial);
  for (const [name, partial] of views)
    if (name.includes("partials/")) handlebars.registerPartial(name.replace("partials/", ""), partial);

  const view = (name: string): HandlebarsTemplateDelegate => {
    const template = views.get(name);
    if (!template) throw new Error(`${folder} has no view named ${name}`);
    return template;
  };
  return (name, data) => view("layout")({ ...data, body: new handlebars.SafeString(view(name)(data)) });
}
