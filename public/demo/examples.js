/* global document, Event */

for (const button of document.querySelectorAll(".examples button")) {
  button.addEventListener("click", () => {
    const { title, abstract, keywords } = button.dataset;
    const values = { title, abstract, keywords, q: `${title}\n\n${abstract}` };
    for (const field of document.querySelectorAll(".desk form [name]")) {
      field.value = values[field.name];
      // Setting a value fires no event, and whatever listens to the form should see this as typing.
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
}
