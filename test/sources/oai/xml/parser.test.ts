import assert from "node:assert/strict";
import fc from "fast-check";
import { parseStringPromise } from "xml2js";
import { parseResponse, peekToken, readSavedRecords } from "../../../../src/sources/oai/protocol/response.js";
import { childOf, childrenOf, descendantsOf, textOf } from "../../../../src/sources/oai/xml/elements.js";
import { MAX_DEPTH, parseXml } from "../../../../src/sources/oai/xml/parser.js";
import { MAX_REPAIRS, repairXml } from "../../../../src/sources/oai/xml/repair.js";
import { envelope } from "../../../support/repository.js";

const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const mended = (content) => textOf(parseXml(repairXml(`<a>${content}</a>`).xml));

describe("parsing XML", () => {
  it("gives the tree that xml2js gives", async () => {
    const name = fc.constantFrom("a", "p:a", "voilà", "p:título", "題");
    const words = fc.constantFrom("", "x", "a > b", "/>", "à’𝒜", "&amp;lt;", "&#233;", "]", "-", "?");
    const value = fc.tuple(fc.constantFrom('"', "'"), words).map(([quote, text]) => quote + text + quote);
    const attributes = fc.dictionary(fc.constantFrom("id", "à", "xml:lang"), value).map((pairs) =>
      Object.entries(pairs)
        .map(([key, text]) => ` ${key} =${text}`)
        .join("\n"),
    );
    const declaration = fc.constantFrom("", ' xmlns="three"', ' xmlns:p="four"');
    const { element } = fc.letrec((tie) => ({
      content: fc.oneof(
        { maxDepth: 4 },
        words,
        words.map((text) => `<![CDATA[<${text}.]]>`),
        words.map((text) => `<!-- <${text} --><?note <${text} ?>`),
        tie("element"),
      ),
      element: fc
        .tuple(name, declaration, attributes, fc.array(tie("content"), { maxLength: 4 }))
        .map(([tag, declared, rest, content]) =>
          content.length > 0
            ? `<${tag}${declared}${rest}>${content.join("")}</${tag} >`
            : `<${tag}${declared}${rest}/>`,
        ),
    }));
    const ours = (node) =>
      typeof node === "string" ? [...node] : [{ ...node, children: node.children.flatMap(ours) }];
    const theirs = ({ $ns, $ = {}, $$ = [], _ }) => {
      if (!$ns) return [..._];
      const own = Object.values($).filter(({ prefix }) => prefix !== "xmlns");
      const attributes = Object.fromEntries(own.map(({ local, value }) => [local, value]));
      return [{ namespace: $ns.uri, name: $ns.local, attributes, children: $$.flatMap(theirs) }];
    };
    const options = {
      xmlns: true,
      explicitRoot: false,
      explicitChildren: true,
      preserveChildrenOrder: true,
      charsAsChildren: true,
    };
    const property = fc.asyncProperty(fc.array(element, { minLength: 1 }), async (elements) => {
      const xml = `<?xml version="1.0"?><r xmlns="one" xmlns:p="two">${elements.join("")}</r>`;
      assert.deepEqual(ours(parseXml(xml)), theirs(await parseStringPromise(xml, options)));
    });
    await fc.assert(property);
  });

  it("keeps mixed content in order, with its spaces and line breaks", () => {
    assert.equal(
      textOf(parseXml("<t> On <i>E.</i> <i>coli</i>\nand <![CDATA[<more>]]> </t>")),
      "On E. coli\nand <more>",
    );
  });

  it("resolves prefixes by their nearest declaration, and tolerates an undeclared one", () => {
    const root = parseXml(
      '<r xmlns="one" xmlns:p="two"><a xml:lang="pt"/><p:a/><p:a xmlns:p="three"/><q:a/></r>',
    );
    assert.deepEqual(
      childrenOf(root, "a").map(({ namespace }) => namespace),
      ["one", "two", "three", ""],
    );
    assert.deepEqual(childOf(root).attributes, { lang: "pt" });
  });

  it("is not misled by elements named like a parser's or an object's own keys", () => {
    const root = parseXml(
      "<r><_>a</_><constructor>b</constructor><__proto__>c</__proto__><cdata>d</cdata></r>",
    );
    assert.equal(textOf(root), "abcd");
  });

  it("finds the outermost descendants of a name", () => {
    assert.deepEqual(descendantsOf(parseXml("<r><x><a>1<a>2</a></a></x><a>3</a></r>"), "a").map(textOf), [
      "12",
      "3",
    ]);
  });

  it("accepts nesting up to the limit and no further", () => {
    const nested = (depth) => `${"<a>".repeat(depth)}x${"</a>".repeat(depth)}`;
    assert.equal(textOf(parseXml(nested(MAX_DEPTH))), "x");
    assert.throws(() => parseXml(nested(MAX_DEPTH + 1)), /nested deeper/);
  });

  it("says where a document is not well-formed", () => {
    assert.throws(() => parseXml("<a>\n<b></a>"), /not well-formed \(Unexpected close tag on line 2\)/);
    for (const text of ["", "words", "<a>"]) assert.throws(() => parseXml(text), /not well-formed/);
  });

  it("reads any name, spacing and quotes that XML allows", () => {
    const { name, attributes } = parseXml(`<título\n año = 'a &amp; "b"' vazio="" ></título >`);
    assert.deepEqual([name, attributes], ["título", { año: 'a & "b"', vazio: "" }]);
  });

  it("refuses stray angle brackets rather than lose the words in them", () => {
    for (const stray of ["<https://example.org/>", "<ann@example.org>", "x <y and z/>", "</p>"])
      assert.throws(() => parseXml(`<a>${stray}</a>`), /not well-formed/);
  });

  it("never expands an entity that a DTD declares", () => {
    const { xml } = repairXml('<!DOCTYPE a [<!ENTITY big "boom">]><a>&big;</a>');
    assert.equal(textOf(parseXml(xml)), "&big;");
  });
});

describe("mending XML", () => {
  it("keeps a bare ampersand or less-than sign as text", () => {
    assert.equal(mended("R&D, p < 0.05, n<30, &nbsp;&amp;&#233;"), "R&D, p < 0.05, n<30, &nbsp;&é");
    assert.equal(mended("p <\u00A00.05, n <\u20093"), "p <\u00A00.05, n <\u20093");
  });

  it("leaves CDATA alone, and drops an embedded DOCTYPE", () => {
    assert.equal(mended('<!DOCTYPE article PUBLIC "x" "y"><![CDATA[a & b &#1;]]>'), "a & b &#1;");
  });

  it("joins the halves of a character, and removes a lone half", () => {
    assert.equal(mended("&#55349;&#56476; &#xD835;&#xDC9C;&#xD835;"), "𝒜 𝒜");
  });

  it("removes the two characters that are none", () => {
    assert.equal(mended("a\uFFFEb\uFFFFc\uFFFD"), "abc\uFFFD");
  });

  it("gives up on a page that is nothing but faults", () => {
    assert.throws(() => repairXml("&".repeat(MAX_REPAIRS + 1)), /more than the limit of 100,000 repairs/);
  });

  it("changes no well-formed text", () => {
    fc.assert(fc.property(fc.string({ unit: "grapheme" }), (text) => mended(escape(text)) === text.trim()));
  });
});

describe("peeking at a token", () => {
  it("gives what parsing the whole page gives", () => {
    const property = fc.property(fc.string(), fc.constantFrom("", "oai:"), (token, prefix) => {
      const page = envelope(
        `<ListRecords><${prefix}resumptionToken cursor="0">${escape(token)}</${prefix}resumptionToken></ListRecords>`,
      );
      assert.equal(peekToken(page) ?? "", textOf(parseResponse(page, "ListRecords").answer));
    });
    fc.assert(property);
  });
});

describe("a saved page", () => {
  const record = `<record><header><identifier>made-up:1</identifier><setSpec>s</setSpec></header><metadata><record>Ação</record></metadata></record>`;
  const read = (bytes) =>
    readSavedRecords(bytes).map(({ identifier, sets, metadata }) => [identifier, sets, textOf(metadata)]);
  const expected = [["made-up:1", ["s"], "Ação"]];

  it("may be a response, records under any root, or one record", () => {
    for (const xml of [envelope(`<GetRecord>${record}</GetRecord>`), `<saved>${record}</saved>`, record]) {
      assert.deepEqual(read(Buffer.from(xml)), expected);
    }
  });

  it("is read in the encoding that it declares", () => {
    assert.deepEqual(
      read(Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${record}`, "latin1")),
      expected,
    );
    assert.deepEqual(read(Buffer.from(`\uFEFF${record}`, "utf16le")), expected);
  });

  it("gives the records of every response that was saved into it", () => {
    const page = `<?xml version="1.0"?>\n${envelope(`<ListRecords>${record}</ListRecords>`)}\n`;
    assert.deepEqual(read(Buffer.from(page + page)), [...expected, ...expected]);
    assert.deepEqual(read(Buffer.from(record + record)), [...expected, ...expected]);
  });

  it("is refused if it is cut short", () => {
    assert.throws(() => read(Buffer.from(envelope(record).slice(0, -20))), /cut short/);
  });
});
