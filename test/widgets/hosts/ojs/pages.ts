// Made-up pages that behave as OJS's do: editors in iframes whose textareas go stale, steps without a reload.
import Handlebars from "handlebars";

/** As much of TinyMCE as the adapter meets. Like the real one, it arrives late and is not ready at once. */
const TINYMCE = `
  function attachEditor(id) {
    const editors = (window.editors ??= []);
    window.tinymce = { get: () => editors };
    const listeners = new Map();
    const fire = (type) => listeners.forEach((types, listener) => types.includes(type) && listener());
    const frame = Object.assign(document.createElement("iframe"), { id: id + "_ifr", title: id });
    frame.srcdoc = '<!doctype html><html lang="en"><title>Editor</title><body contenteditable style="min-height: 3em">';
    const editor = {
      id,
      getContent: () => frame.contentDocument.body.innerText,
      on: (types, listener) => listeners.set(listener, types.split(" ")),
      off: (types, listener) => listeners.delete(listener),
    };
    frame.onload = () => {
      frame.contentDocument.body.innerHTML = document.getElementById(id).value;
      frame.contentDocument.addEventListener("input", () => fire("input"));
      editor.initialized = true;
      fire("init");
    };
    editors.push(editor);
    document.getElementById(id).after(frame);
  }`;

const LAYOUT = Handlebars.compile(`<!doctype html>
<html lang="{{lang}}">
  <meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>Made-up OJS</title>
  <style>iframe { max-width: 90% } button { min-height: 24px; margin: 4px }</style>
  <script async src="/widget.js" data-host="ojs" {{#each options}} data-{{@key}}="{{this}}"{{/each}}></script>
  <script>${TINYMCE}</script>
  <main><h1>Made-up OJS</h1>{{{body}}}</main>
</html>`);

const editorField = (name, text = "") => `
  <div class="pkpFormGroup__localeGroup">
    <textarea hidden id="titleAbstract-${name}-control-en">${text}</textarea>
    <textarea hidden id="titleAbstract-${name}-control-es"></textarea>
  </div>`;

const wizard34 = (saved) => `
  <div id="details">
    ${editorField("title")}
    <div id="titleAbstract-keywords-selected-en"></div>
    ${editorField("abstract", saved)}
  </div>
  <button onclick="details.hidden = !details.hidden">Other step</button>
  <script>
    setTimeout(() => document.querySelectorAll("textarea").forEach(({ id }) => attachEditor(id)), 200);
    function addKeyword(keyword) {
      document.getElementById("titleAbstract-keywords-selected-en").innerHTML +=
        '<span class="pkpAutosuggest__selection">' + keyword + "<button>Remove " + keyword + "</button></span>";
    }
  </script>`;

const WIZARD_33 = `
  <div id="tab"></div>
  <button onclick="loadStep()">Other step</button>
  <script>
    function loadStep() {
      if (tab.firstChild) return tab.replaceChildren();
      const id = "abstract-en_US-" + Math.random().toString(16).slice(2);
      tab.innerHTML = '<form id="submitStep3Form">' +
        '<div class="section"><input aria-label="Title" name="title[en_US]"></div>' +
        '<div class="section"><textarea hidden name="abstract[en_US]" id="' + id + '"></textarea></div></form>';
      attachEditor(id);
    }
    function addKeyword(value) {
      const name = "keywords[en_US-keywords][]";
      submitStep3Form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
  </script>`;

export const BODIES = {
  wizard33: WIZARD_33,
  wizard34: wizard34(),
  resumed: (abstract) => wizard34(Handlebars.escapeExpression(`<p>${abstract}</p>`)),
  customised: '<label>Summary <textarea id="summary"></textarea></label><p id="here">Here</p>',
  finder: "<scholarmatch-venues></scholarmatch-venues>",
  article: (url) =>
    `<meta name="citation_abstract_html_url" content="${url}"><div id="scholarmatch-related"></div>`,
};

/** A page with the script tag that the plugin writes. Lists go in as JSON. */
export function ojsPage(body, { lang = "en-US", ...options }) {
  const written = Object.entries(options).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return LAYOUT({ body, lang, options: Object.fromEntries(written) });
}
