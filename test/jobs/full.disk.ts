// Each site is on a file system of a few megabytes, so this runs in a mount namespace of its own: `npm run test:disk`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../src/common/errors.js";
import { createPlugin } from "../../src/index.js";
import { backUp } from "../../src/jobs/backup.js";
import { enqueue, outcomeOf } from "../../src/jobs/jobs.js";
import { loadSettings } from "../../src/settings/settings.js";
import { harvest } from "../../src/sources/oai/harvest.js";
import { closeStore, openStore } from "../../src/store/store.js";
import { train } from "../../src/training/train.js";
import { cli } from "../support/cli.js";
import { names, SOIL, WORKS } from "../support/college.js";
import { eventually } from "../support/eventually.js";
import { startMailServer } from "../support/mail.js";
import { unpackReleased } from "../support/released.js";
import { madeUpWorks, startRepository, storedWorks } from "../support/repository.js";
import { atEnd, scratchFolder, scratchStore } from "../support/scratch.js";
import { bestVenue } from "../support/visit.js";

const BEST = "Journal of Imaginary Soils";
const FULL = /disk is full/;

function smallDisk() {
  const data = scratchFolder();
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=16m", "tmpfs", data]);
  atEnd(() => execFileSync("umount", [data]));
  const ballast = join(data, "ballast");
  const makeRoom = () => rmSync(ballast, { force: true });
  const leave = (kilobytes) => {
    makeRoom();
    const { bavail, bsize } = statfsSync(data);
    writeFileSync(ballast, Buffer.alloc(bavail * bsize - kilobytes * 1024));
  };
  return { data, leave, makeRoom };
}

async function servedOnSmallDisk(settings = {}) {
  const disk = smallDisk();
  await unpackReleased(disk.data);
  const logged = [];
  const log = (line) => logged.push(line);
  const plugin = await createPlugin({ data: disk.data, settings, logger: { warn: log, error: log } });
  atEnd(() => plugin.close());
  const answers = async () => assert.equal(names(await plugin.recommend("venues", SOIL))[0], BEST);
  return { ...disk, store: await scratchStore(disk.data), answers };
}

/** Tries with a little more room each time, so that the disk fills at ever later stages, until it is enough. */
async function withEverMoreRoom({ leave, makeRoom }, step, attempt, check) {
  for (let room = 0; ; room += step) {
    leave(room);
    const failure = await attempt().then(
      () => undefined,
      (error) => error,
    );
    if (!failure) {
      assert.ok(room > 2 * step, "The disk was not full often enough.");
      return makeRoom();
    }
    assert.match(messageOf(failure), FULL);
    await check();
  }
}

describe("a full disk", () => {
  it("at any stage of a harvest or a training loses nothing, and the model goes on serving", async () => {
    const site = await servedOnSmallDisk();
    const { store, data } = site;
    const settings = await loadSettings(store);
    const { url } = await startRepository({ works: madeUpWorks(12) });
    await withEverMoreRoom(site, 24, () => harvest(store, settings, { url }), site.answers);
    assert.equal((await storedWorks(store)).length, WORKS.length + 12);

    const check = async () => {
      await site.answers();
      assert.deepEqual(readdirSync(join(data, "bundles")), ["000001"]);
    };
    await withEverMoreRoom(site, 40, () => train(store, data, settings, {}, assert.fail), check);
    assert.equal(await bestVenue(data), BEST);
  });

  it("at any stage of a migration leaves the old site whole", async () => {
    const disk = smallDisk();
    await unpackReleased(disk.data);
    const open = async () => closeStore(await openStore(disk.data));
    await withEverMoreRoom(disk, 24, open, () => undefined);
    assert.equal(await bestVenue(disk.data), BEST);
  });

  it("leaves the earlier backup as it was", async () => {
    const site = await servedOnSmallDisk();
    const disk = smallDisk();
    const file = join(disk.data, "site.backup");
    const backUpSite = () => backUp(site.store, site.data, file, assert.fail);
    await backUpSite();
    const earlier = readFileSync(file);
    await withEverMoreRoom(disk, 100, backUpSite, () => {
      assert.deepEqual(readdirSync(disk.data).sort(), ["ballast", "site.backup"]);
      assert.ok(readFileSync(file).equals(earlier));
    });
    const data = scratchFolder();
    await cli(["restore", file, "--data", data]);
    assert.equal(await bestVenue(data), BEST);
  });

  it("is reported by e-mail, and the jobs that it held up run once there is room", async () => {
    const { mails, settings } = await startMailServer();
    const site = await servedOnSmallDisk(settings);
    const id = await enqueue(site.store, "settle", {});
    site.leave(0);
    await eventually(() => assert.match(mails.join(), FULL));
    await site.answers();
    site.makeRoom();
    await outcomeOf(site.store, id);
  });
});
