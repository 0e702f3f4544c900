import { extract } from "tar";
import { packagePath } from "../../src/package.js";

/** Unpacks a data folder as version 0.1.0 left it: the made-up college, trained, with a setting and a renaming. */
export async function unpackReleased(data) {
  await extract({ file: packagePath("test/store/released/0.1.0.tar.gz"), cwd: data });
  return data;
}
