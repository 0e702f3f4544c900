import { extract } from "tar";
import { packagePath } from "../../src/common/package.js";

/**
 * Unpacks a data folder as a version left it: the made-up college, trained, with a setting.
 * That of 0.1.0 has a renaming too, and that of 0.2.0 authors and references.
 */
export async function unpackReleased(data, version = "0.1.0") {
  await extract({ file: packagePath(`test/store/released/${version}.tar.gz`), cwd: data });
  return data;
}
