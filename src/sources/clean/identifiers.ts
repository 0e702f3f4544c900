const DOI = /(?:^|doi(?:\.org)?[:/ ]{1,3})(10\.\d{4,9}\/\S+)$/i;
const ISSN =
  /^(?:urn:|info:eu-repo\/semantics\/altIdentifier\/)?(?:[ep]-?)?(?:issn[:/ ]*)?(\d{4})-?(\d{3}[\dx])(?: \(\w+\))?$/i;
const ORCID = /(?:https?:\/\/orcid\.org\/|(?<![\w-]))(?:\d{4}-){3}\d{3}[\dX](?![\d-])/i;
const LATTES = /lattes(?:\.cnpq\.br\/|:)(\d{16})/i;
const TAX_NUMBER = /^(?:cpf\W{0,2})?\d{3}\.?\d{3}\.?\d{3}[-.]?\d{2}$/i;
const LONGEST = 2000;

/** The bare DOI, if the text is one in any of its usual dresses. */
export function doiOf(text: string): string | undefined {
  if (text.length > LONGEST) return undefined;
  const doi = DOI.exec(text.trim())?.[1];
  return doi?.endsWith(".") ? doi.replace(/\.+$/, "") : doi;
}

/** Only http and https are kept, since these addresses become links. */
export function webAddressOf(text: string): string | undefined {
  const address = text.trim().replace(/&(?:amp;)+/g, "&");
  return /^https?:\/\/[^\s/]\S*$/i.test(address.replaceAll(" ", "%20")) && URL.canParse(address)
    ? address.replaceAll(" ", "%20")
    : undefined;
}

export function issnOf(text: string): string | undefined {
  const [, first, second] = ISSN.exec(text.trim()) ?? [];
  return second && `${first!}-${second.toUpperCase()}`;
}

/** An ORCID or Lattes id found in the text. */
export function researcherIdOf(text: string): string | undefined {
  const orcid = ORCID.exec(text)?.[0];
  if (orcid) return orcid;
  const lattes = LATTES.exec(text)?.[1];
  return lattes && `http://lattes.cnpq.br/${lattes}`;
}

export function isTaxNumber(text: string): boolean {
  return TAX_NUMBER.test(text);
}

/** A person's id as written, unless it is private: Brazilian feeds put tax numbers here. */
export function cleanPersonId(text: string): string {
  const id = text.trim();
  return isTaxNumber(id) || id.includes("@") ? "" : id;
}
