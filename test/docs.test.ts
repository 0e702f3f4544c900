import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "../src/common/package.js";

const PAGES = ["", "docs", "models"].flatMap((folder) =>
  readdirSync(packagePath(folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);

const proseOf = (page) => readFileSync(packagePath(page), "utf8").replace(/```.*?```/gs, "");

const linksIn = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

/** As GitHub makes them from headings. */
const anchorsIn = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const resolves = ({ target, anchor }) =>
  existsSync(packagePath(target)) && (!anchor || anchorsIn(target).includes(anchor));

describe("the manual", () => {
  it("links only to files and headings that exist", () => {
    const broken = PAGES.flatMap(linksIn).filter((link) => !resolves(link));
    assert.deepEqual(broken, []);
  });

  it("has every page listed in the README", () => {
    const listed = linksIn("README.md").map(({ target }) => target);
    const unlisted = PAGES.filter((page) => dirname(page) === "docs" && !listed.includes(page));
    assert.deepEqual(unlisted, []);
  });
});
