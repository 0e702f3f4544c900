import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { Header, Pack, ReadEntry } from "tar";
import packageJson from "../../package.json" with { type: "json" };
import { dayOf } from "../common/days.js";
import { packagePath } from "../common/package.js";

/** OJS finds the plugin's class by the name of this folder. */
const FOLDER = "scholarmatch";

interface PackedFile {
  name: string;
  data: Buffer;
}

/** The plugin for OJS 3.3, 3.4 and 3.5, as the .tar.gz that their plugin page takes. */
export async function ojsArchive(): Promise<Uint8Array> {
  const files: PackedFile[] = [
    ...(await filesIn(packagePath("hosts/ojs"))),
    { name: "widget.js", data: await readFile(packagePath("dist/widget.js")) },
    { name: "LICENSE", data: await readFile(packagePath("LICENSE")) },
    { name: "version.xml", data: Buffer.from(versionXml()) },
  ];
  const archive = new Pack({ gzip: true });
  for (const { name, data } of files) {
    const entry = new ReadEntry(
      new Header({
        path: `${FOLDER}/${name}`,
        type: "File",
        size: data.length,
        mode: 0o644,
        uid: 0,
        gid: 0,
        mtime: new Date(),
      }),
    );
    entry.end(data);
    archive.add(entry);
  }
  return archive.end().concat();
}

async function filesIn(folder: string): Promise<PackedFile[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Promise.all(
    paths.sort().map(async (path) => ({
      name: relative(folder, path).replaceAll(sep, "/"),
      data: await readFile(path),
    })),
  );
}

/** OJS wants a release of four numbers. `sitewide` has it load the plugin in every journal once enabled. */
function versionXml(): string {
  const [release] = packageJson.version.split("-");
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE version SYSTEM "../../../lib/pkp/dtd/pluginVersion.dtd">
<version>
  <application>${FOLDER}</application>
  <type>plugins.generic</type>
  <release>${release!}.0</release>
  <date>${dayOf()}</date>
  <lazy-load>1</lazy-load>
  <sitewide>1</sitewide>
  <class>ScholarmatchPlugin</class>
</version>
`;
}
