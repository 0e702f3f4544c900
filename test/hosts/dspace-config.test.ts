// Every configuration here is made up.
import assert from "node:assert/strict";
import { parse } from "yaml";
import { mergeDSpaceConfig } from "../../src/hosts/dspace-config.js";
import { cli } from "../support/cli.js";
import { scratchFile } from "../support/scratch.js";

const url = "https://match.example.org";
const SCRIPT = {
  tagName: "script",
  attributes: { src: `${url}/widget.js`, defer: "", "data-host": "dspace" },
};
const ICON = { tagName: "link", attributes: { rel: "icon", href: "own.ico" } };
const OWN_TAGS = `[${JSON.stringify(ICON)}]`;

const BEFORE = "ui:\n    port: 04000   # odd spacing\n\n# The look\n";
const AFTER = "\n# Uploads\nbundle:\n    names: [ A, B ]\n# the end\n";
const BLOCK = `themes:
  # Ours
  - name: campus
    headTags:
      - tagName: link # the crest
        attributes:
          rel: icon
          href: own.ico
`;

/** Also checks that a second merge changes nothing. */
function merged(yaml, options = {}) {
  const once = mergeDSpaceConfig(yaml, { url, ...options });
  assert.equal(mergeDSpaceConfig(once, { url, ...options }), once);
  return once;
}
const themesOf = (yaml, options) => parse(merged(yaml, options), { merge: true }).themes;
const tagsOf = (yaml, options) => themesOf(yaml, options).map(({ headTags }) => headTags);
const rolesOf = (tags) => tags.map(({ tagName, attributes }) => attributes.rel ?? tagName);

describe("merging into DSpace's configuration", () => {
  it("adds one entry, keeps the block's comments, and leaves the rest of the file as it was", () => {
    const entry = `      - tagName: script
        attributes:
          src: ${url}/widget.js
          defer: ""
          data-host: dspace
`;
    assert.equal(merged(BEFORE + BLOCK + AFTER), BEFORE + BLOCK + entry + AFTER);
  });

  for (const yaml of [
    "",
    "# none\n",
    "ui:\n  ssl: false",
    "themes:\n  # - name: old\n",
    "themes: []",
    "themes:\n- name: dspace\n  headTags:\n",
    "---\nui: {}\n...\n",
  ]) {
    it(`keeps DSpace's own icons and manifest for ${JSON.stringify(yaml)}`, () => {
      const [theme, ...others] = themesOf(yaml);
      assert.deepEqual([theme.name, others], ["dspace", []]);
      assert.deepEqual(rolesOf(theme.headTags), ["icon", "icon", "apple-touch-icon", "manifest", "script"]);
      for (const comment of yaml.match(/#.*/g) ?? []) assert.equal(merged(yaml).split(comment).length, 2);
    });
  }

  it("reaches every theme, and lets one that extends another go on inheriting", () => {
    const tags = tagsOf(`themes:
  - { name: law, handle: 1/2, headTags: [] }
  - { name: arts, handle: 1/3, extends: campus }
  - { name: maps, regex: maps }
  - { name: campus, headTags: ${OWN_TAGS} }`);
    assert.deepEqual(tags, [[SCRIPT], undefined, [ICON, SCRIPT], [ICON, SCRIPT]]);
  });

  it("covers the pages that no listed theme applies to", () => {
    const [, base] = themesOf("themes:\n  - name: law\n    handle: 1/2\n");
    assert.deepEqual([base.name, rolesOf(base.headTags)], ["base", ["icon", "script"]]);
  });

  it("adds to shared tags once", () => {
    const tags = tagsOf(`shared: &tags ${OWN_TAGS}
themes:
  - &law { name: law, handle: 1/2, headTags: *tags }
  - { <<: *law, name: arts }
  - { name: campus, headTags: *tags }`);
    assert.deepEqual(tags, Array(3).fill([ICON, SCRIPT]));
  });

  it("updates its own entry, keeping what was added to it, and leaves another service's widget.js", () => {
    const other = { tagName: "script", attributes: { src: "https://chat.example/widget.js" } };
    const old = { ...SCRIPT.attributes, src: "https://old.example/widget.js", "data-limit": "3" };
    const yaml = JSON.stringify({
      themes: [{ name: "a", headTags: [other, { ...SCRIPT, attributes: old }] }],
    });
    const attributes = { ...old, ...SCRIPT.attributes, "data-collections": "1/2 1/3" };
    assert.deepEqual(tagsOf(yaml, { collections: ["1/2", "1/3"] }), [[other, { ...SCRIPT, attributes }]]);
  });

  it("takes the block as people paste it: indented, without its heading, or from Windows", () => {
    const clean = merged(BLOCK);
    const indent = (text) => text.replace(/^(?=.)/gm, "    ");
    assert.equal(merged(indent(BLOCK)), indent(clean));
    assert.deepEqual(parse(merged(BLOCK.replace("themes:\n", ""))), parse(clean).themes);
    assert.equal(merged(`\uFEFF${BLOCK.replaceAll("\n", "\r\n")}`), clean.replaceAll("\n", "\r\n"));
  });

  it("takes the service's address with or without the script's name", () => {
    for (const given of [`${url}/help`, `${url}/help/`, `${url}/help/widget.js`])
      assert.equal(tagsOf(BLOCK, { url: given })[0][1].attributes.src, `${url}/help/widget.js`);
  });

  it("takes collections by handle, UUID or address", () => {
    const uuid = "0a1b2c3d-0000-4000-8000-00000000abcd";
    const collections = [
      "1/2,1/3",
      "https://hdl.handle.net/20.500.1/4",
      `https://r.example/collections/${uuid}`,
    ];
    assert.equal(
      tagsOf(BLOCK, { collections })[0][1].attributes["data-collections"],
      `1/2 1/3 20.500.1/4 ${uuid}`,
    );
  });

  for (const [yaml, options, message] of [
    [BLOCK, { collections: ["1/2", "config/config.prod.yml"] }, /config.prod.yml" is not a collection/],
    ["themes:\n\t- name: a", {}, /not valid YAML \(Tabs .* line 2/],
    ["themes: dspace", {}, /"themes" must be a list/],
    ["themes:\n  - name: a\n    headTags: { tagName: link }", {}, /"headTags" must be a list/],
    ["themes:\n  - name: a\n    headTags: *missing", {}, /\*missing/],
    ["- tagName: link", {}, /needs a name/],
    ["headTags:\n  - tagName: link", {}, /from the line "themes:"/],
    ["just some words", {}, /from the line "themes:"/],
    [BLOCK, { url: "match.example.org" }, /such as https:/],
    [BLOCK, { url: "https://admin:secret@match.example.org" }, /no password/],
  ]) {
    it(`says what is wrong: ${message.source}`, () => {
      assert.throws(() => mergeDSpaceConfig(yaml, { url, ...options }), {
        name: "ScholarmatchError",
        message,
      });
    });
  }
});

describe("scholarmatch dspace-config", () => {
  it("prints only the configuration, from a file or from standard input", async () => {
    const options = ["--url", url, "--collections", "1/2"];
    const runs = await Promise.all([
      cli(["dspace-config", scratchFile("config.prod.yml", BLOCK), ...options]),
      cli(["dspace-config", ...options], { input: BLOCK }),
    ]);
    for (const { status, stdout } of runs)
      assert.deepEqual([status, stdout], [0, merged(BLOCK, { collections: ["1/2"] })]);
  });

  it("refuses a file that is not UTF-8 rather than damage its text", async () => {
    const file = scratchFile("config.prod.yml", Buffer.from("# Coleção\n", "latin1"));
    const { status, stdout, stderr } = await cli(["dspace-config", file, "--url", url]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /not in UTF-8/);
  });
});
