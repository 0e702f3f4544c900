import assert from "node:assert/strict";
import { join } from "node:path";
import { Bundles } from "../../src/bundles/bundles.js";
import { loadSettings } from "../../src/settings/settings.js";
import { listAlerts } from "../../src/store/jobs/alerts.js";
import { storeSetting } from "../../src/store/settings.js";
import { Encoder } from "../../src/text/encoder/encoder.js";
import { isUpToDate } from "../../src/training/inputs.js";
import { trainingView } from "../../src/training/view.js";
import { college, work, WORKS } from "../support/college.js";
import { encoderFiles, encoderFolder } from "../support/encoder.js";
import { perform } from "../support/jobs.js";

describe("embedding a site's works", () => {
  const { embed } = Encoder.prototype;
  let read;

  beforeEach(() => {
    Encoder.prototype.embed = function (texts) {
      read.push(...texts);
      return embed.call(this, texts);
    };
  });
  afterEach(() => (Encoder.prototype.embed = embed));

  /** The texts that the encoder had to read. */
  async function embedAll({ store, data }, model, progress = () => {}) {
    read = [];
    const settings = await loadSettings(store, { "encoder.model": model });
    await trainingView(store, settings, { dataFolder: data, progress, warn: assert.fail });
    return read;
  }

  it("reads each text once for each model, and forgets a text that is gone", async () => {
    const site = await college();
    const [first, second] = [encoderFolder(), encoderFolder(encoderFiles({ seed: 2 }))];
    assert.equal((await embedAll(site, first)).length, WORKS.length);
    assert.equal((await embedAll(site, second)).length, WORKS.length);

    await site.add([work("soil-0", { title: "Manure" }), work("soil-1", { year: 1999 })]);
    assert.deepEqual(await embedAll(site, first), ["Manure"]);
    await site.add([work("soil-0")]);
    assert.deepEqual(await embedAll(site, second), [work("soil-0").title]);
  });

  it("reports its progress, and goes on from where it was stopped", async () => {
    const works = Array.from({ length: 1100 }, (_, at) => ({ id: `w${at}`, title: `Soil sample ${at}` }));
    const [site, model] = [await college(works), encoderFolder()];
    let done;
    const stop = (_step, count, total) => {
      done = count;
      throw new Error(`Stopped before ${total}`);
    };
    await assert.rejects(embedAll(site, model, stop), /Stopped before 1100/);
    assert.ok(done > 0 && done < works.length);
    assert.equal((await embedAll(site, model)).length, works.length - done);
  });

  it("trains by words, raises an alert and tries again later when the encoder cannot be had", async () => {
    read = [];
    const site = await college();
    await storeSetting(site.store, "encoder.model", join(site.data, "absent"));
    assert.ok((await site.train()).trained.length > 0);
    assert.match(site.warnings.join(), /absent does not exist.*by words alone/);
    assert.deepEqual(
      (await listAlerts(site.store)).map(({ topic }) => topic),
      ["encoder"],
    );
    assert.equal(await isUpToDate(site.store, site.data, await loadSettings(site.store)), false);

    await storeSetting(site.store, "encoder.model", encoderFolder());
    await site.train();
    assert.deepEqual(await listAlerts(site.store), []);
  });

  it("puts word-based models into service first, when a background training finds none", async () => {
    const site = await college();
    await storeSetting(site.store, "encoder.model", encoderFolder());
    await perform(site, "train");
    const [later, earlier] = await new Bundles(site.store, site.data).history();
    assert.ok(later.inService);
    assert.notEqual(later.models[0].index, earlier.models[0].index);
  });
});
