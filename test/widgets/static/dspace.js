// A made-up single-page application that treats its page as DSpace does.
/* global document, history, location, window */

const labelled = (name, control = "input") =>
  `<label>${name}<${control} name="${name}"></${control}></label>`;

const FORM = `<h1>Edit submission</h1><ds-submission-form>
  <div id="section_traditionalpageone"><form>
    ${["dc.title", "dc.identifier.citation", "dc.contributor.advisor"].map((name) => labelled(name)).join("")}
    <label>Type<input name="dc.type" readonly></label><button type="button" id="pick">Thesis</button>
  </form></div>
  <div id="section_traditionalpagetwo"><form>
    <ds-dynamic-tag></ds-dynamic-tag>${labelled("dc.description.abstract", "textarea")}
  </form></div>
  <div id="section_license">Licence</div>
</ds-submission-form>`;

function pageFor(kind, id) {
  if (kind === "workspaceitems" || kind === "workflowitems") return FORM;
  if (kind === "items" || kind === "entities") return `<div class="item-page"><h1>Title of ${id}</h1></div>`;
  if (kind !== "collections") return '<h1>Search</h1><input name="query" aria-label="Search">';
  return `<ds-comcol-page-header><h1>Collection</h1></ds-comcol-page-header>
    <ds-comcol-page-handle><a href="https://hdl.handle.net/20.500.1/${id.slice(5)}">Handle</a></ds-comcol-page-handle>
    <ds-comcol-page-browse-by><h2>Browse</h2></ds-comcol-page-browse-by>`;
}

function route() {
  const [kind, ...rest] = location.pathname.replace(/^\/ui\/|\/full$/g, "").split("/");
  return [kind, rest.at(-1)];
}

const dspace = (window.dspace = {
  /** Replaces every node, as starting up over a server-rendered page does. */
  draw() {
    document.querySelector("ds-app").innerHTML = `<main>${pageFor(...route())}</main>`;
    document.querySelector("#pick")?.addEventListener("click", () => {
      document.querySelector('[name="dc.type"]').value = "Thesis";
    });
  },

  writeTags() {
    const [kind, id] = route();
    for (const tag of document.querySelectorAll("meta[name^=citation_]")) tag.remove();
    if (kind === "search") return;
    document.head.insertAdjacentHTML(
      "beforeend",
      `<meta name="citation_title" content="Title of ${id}">
       <meta name="citation_abstract_html_url" content="https://hdl.handle.net/20.500.1/${id}">`,
    );
  },

  go(path, { tagsLag = false } = {}) {
    history.pushState(null, "", `/ui${path}`);
    dspace.draw();
    if (!tagsLag) dspace.writeTags();
  },

  /** Makes the theme's head tags anew, which runs the script again. */
  applyTheme() {
    const old = document.querySelector('script[src$="widget.js"]');
    const script = Object.assign(document.createElement("script"), { src: old.src });
    old.replaceWith(script);
    return new Promise((resolve) => script.addEventListener("load", () => resolve()));
  },
});

dspace.draw();
dspace.writeTags();
