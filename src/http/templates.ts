import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import Handlebars from "handlebars";
import { packagePath } from "../package.js";

export type Render = (name: string, data: object) => string;

/** Compiles a folder of views, apart from the host's own view engine. Each is shown inside `layout.hbs`. */
export function loadTemplates(folder: string): Render {
  const handlebars = Handlebars.create();
  const compileAll = (path: string): Map<string, HandlebarsTemplateDelegate> => {
    const files = existsSync(path) ? readdirSync(path).filter((file) => file.endsWith(".hbs")) : [];
    // Indenting a partial's output would alter the text inside a textarea.
    const compile = (file: string): HandlebarsTemplateDelegate =>
      handlebars.compile(readFileSync(join(path, file), "utf8"), { preventIndent: true });
    return new Map(files.map((file) => [basename(file, ".hbs"), compile(file)]));
  };
  for (const [name, partial] of compileAll(packagePath(`${folder}/partials`)))
    handlebars.registerPartial(name, partial);
  const views = compileAll(packagePath(folder));

  const view = (name: string): HandlebarsTemplateDelegate => {
    const template = views.get(name);
    if (!template) throw new Error(`${folder} has no view named ${name}`);
    return template;
  };
  return (name, data) => view("layout")({ ...data, body: new handlebars.SafeString(view(name)(data)) });
}
