import { isAlias, isMap, isScalar, isSeq, YAMLMap, type Document, type YAMLSeq } from "yaml";
import { ScholarmatchError } from "../common/errors.js";
import { editSection } from "./yaml-section.js";

export interface DSpaceOptions {
  /** Where browsers reach Scholarmatch. */
  url: string;
  /** The handles or UUIDs of the collections whose pages get the supervisor lookup. */
  collections?: string[];
}

const link = (rel: string, href: string, more = {}): object => ({
  tagName: "link",
  attributes: { rel, href, ...more },
});

const ICONS = "assets/dspace/images/favicons";
/** What DSpace gives the theme `dspace`, for as long as the site's file has no `themes` to replace it. */
const STOCK_TAGS = [
  link("icon", `${ICONS}/favicon.ico`, { sizes: "any" }),
  link("icon", `${ICONS}/favicon.svg`, { type: "image/svg+xml" }),
  link("apple-touch-icon", `${ICONS}/apple-touch-icon.png`),
  link("manifest", `${ICONS}/manifest.webmanifest`),
];
/** What it falls back on for any other theme without tags. */
const FALLBACK_TAGS = [link("icon", "assets/images/favicon.ico", { sizes: "any" })];

/** A theme with one of these applies only to some pages. */
const CONDITIONS = ["regex", "handle", "uuid"];
const COLLECTION = /(?:^|\/)(\d[\d.]*\/[^/]+|[\da-f]{8}-[\da-f-]{27})\/?$/;
const NOT_THEMES = 'This is not a list of DSpace themes; paste the block from the line "themes:" on.';

/**
 * Adds the widget script to every theme in DSpace's `config.prod.yml`, its `themes` block or the bare list.
 * Comments and other settings stay, and merging the result again changes nothing.
 */
export function mergeDSpaceConfig(yaml: string, { url, collections }: DSpaceOptions): string {
  // Other services have a widget.js too, so `data-host` also marks the entry as ours.
  const attributes: Record<string, string> = { src: scriptAddress(url), defer: "", "data-host": "dspace" };
  if (collections)
    attributes["data-collections"] = collections
      .flatMap((list) => list.match(/[^\s,]+/g) ?? [])
      .map(collectionId)
      .join(" ");

  // A fragment of one theme must not pass for a file that has none.
  if (yaml.includes("headTags:") && !/\bthemes\b|- name:/.test(yaml)) throw new ScholarmatchError(NOT_THEMES);
  return editSection(yaml, "themes", (config) => addToThemes(config, attributes));
}

function addToThemes(config: Document, attributes: Record<string, string>): void {
  const list = themeList(config);
  const general = generalTheme(config, list);
  const themes = themesIn(config, list);
  const names = themes.map((theme) => field(config, theme, "name"));
  // A theme with neither tags nor a parent has the general theme's in early 7.x, but not in later versions.
  const generalTags = field(config, general, "headTags");
  const inherited = isSeq(generalTags) ? (generalTags.toJS(config) as object[]) : FALLBACK_TAGS;

  for (const theme of themes) {
    if (!field(config, theme, "headTags") && names.includes(field(config, theme, "extends"))) continue;
    const initial = field(config, theme, "name") === "dspace" ? STOCK_TAGS : inherited;
    addScript(config, listAt(config, theme, "headTags", initial), attributes);
  }
}

function scriptAddress(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol) || address.href !== address.origin + address.pathname) {
    throw new ScholarmatchError(
      "Give the address at which browsers reach Scholarmatch, such as https://match.example.org, with no password or query.",
    );
  }
  return `${address.href.replace(/\/(widget\.js)?$/, "")}/widget.js`;
}

/** The handle or UUID, also out of the address of a collection's page. */
function collectionId(given: string): string {
  const id = COLLECTION.exec(given)?.[1];
  if (id) return id;
  throw new ScholarmatchError(
    `"${given}" is not a collection; give its handle, such as 1234/5, or its UUID.`,
  );
}

function themesIn(config: Document, list: YAMLSeq): YAMLMap[] {
  const themes = list.items.map((item) => resolved(config, item));
  if (themes.every((theme) => field(config, theme, "name"))) return themes as YAMLMap[];
  throw new ScholarmatchError(
    'Each theme needs a name, as in "- name: dspace"; paste the whole themes block.',
  );
}

/** The theme for pages that no other claims. If the list has none, this adds the one that DSpace would use. */
function generalTheme(config: Document, list: YAMLSeq): YAMLMap {
  const themes = themesIn(config, list);
  const listed = themes.find((theme) => CONDITIONS.every((key) => !field(config, theme, key)));
  if (listed) return listed;
  const added = config.createNode({ name: themes.length === 0 ? "dspace" : "base" });
  list.flow = false;
  list.add(added);
  return added;
}

function themeList(config: Document): YAMLSeq {
  if (isEmpty(config.contents)) config.contents = new YAMLMap();
  const { contents } = config;
  if (isSeq(contents)) return contents;
  if (isMap(contents)) return listAt(config, contents, "themes", []);
  throw new ScholarmatchError(NOT_THEMES);
}

function addScript(config: Document, tags: YAMLSeq, attributes: Record<string, string>): void {
  const isOurs = (given: YAMLMap): boolean =>
    field(config, given, "src") === attributes.src || field(config, given, "data-host") === "dspace";
  const existing = tags.items
    .map((tag) => field(config, resolved(config, tag), "attributes"))
    .filter(isMap)
    .find(isOurs);
  if (existing) {
    for (const [name, value] of Object.entries(attributes)) existing.set(name, value);
  } else {
    if (tags.items.length === 0) tags.flow = false;
    tags.add(config.createNode({ tagName: "script", attributes }));
  }
}

/** The list under a key, which is given the `initial` items if it has no value. */
function listAt(config: Document, map: YAMLMap, key: string, initial: object[]): YAMLSeq {
  const value = field(config, map, key);
  if (isSeq(value)) return value;
  if (value !== undefined)
    throw new ScholarmatchError(
      `"${key}" must be a list, with each entry beginning "- "; mend that and try again.`,
    );
  const list = config.createNode(initial);
  // Entries that have been commented out belong to the empty value.
  const empty: unknown = map.get(key, true);
  if (isScalar(empty)) list.commentBefore = empty.commentBefore ?? empty.comment;
  map.set(key, list);
  return list;
}

/** A map's value, through aliases and `<<`, as DSpace would read it. */
function field(config: Document, map: unknown, key: string): unknown {
  if (!isMap(map)) return undefined;
  if (!map.has(key)) return field(config, resolved(config, map.get("<<")), key);
  const value = resolved(config, map.get(key, true));
  return isScalar(value) ? (value.value ?? undefined) : value;
}

function resolved(config: Document, node: unknown): unknown {
  if (!isAlias(node)) return node;
  const anchored = node.resolve(config);
  if (anchored) return anchored;
  throw new ScholarmatchError(
    `The themes use *${node.source}, which is not defined here; give the whole file.`,
  );
}

function isEmpty(node: unknown): boolean {
  return node === null || (isScalar(node) && node.value === null);
}
