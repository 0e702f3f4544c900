import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import fc from "fast-check";
import { dot } from "../../../src/math/dense.js";
import { openSession, webAssemblyRuntime } from "../../../src/math/onnx/runtime.js";
import { Encoder } from "../../../src/text/encoder/encoder.js";
import { readEncoderFiles } from "../../../src/text/encoder/files.js";
import { quantise } from "../../../src/text/encoder/quantise.js";
import { batchesByLength, openEncoderSession, openTokenizer } from "../../../src/text/encoder/session.js";
import { encoderTexts } from "../../../src/text/encoder/texts.js";
import { encoderFiles, encoderFolder } from "../../support/encoder.js";
import { atEnd, scratchFolder } from "../../support/scratch.js";
import { served } from "../../support/servers.js";

const TEXTS = ["Compost raises nitrogen in the soil of barley fields", "Dust", "Rhyme and metre", "dirt"];
const GRAPH = encoderFiles()["onnx/model.onnx"];

async function opened(name, data = scratchFolder()) {
  const encoder = await Encoder.open(name, data);
  atEnd(() => encoder.close());
  return encoder;
}

async function embedded(texts, graph = GRAPH, poolsFirst = false) {
  const tokenise = await openTokenizer(await readEncoderFiles(encoderFolder()));
  const session = await openEncoderSession(graph, tokenise, poolsFirst);
  return session.embed(texts).finally(() => session.close());
}

function assertAlike(found, expected, least) {
  assert.equal(found.length, expected.length);
  found.forEach((vector, at) => assert.ok(dot(vector, expected[at]) > least, `text ${at}`));
}

describe("an encoder's session", () => {
  it("gives texts in a batch, in their order, what each would get alone", async () => {
    const alone = await Promise.all(TEXTS.map(async (text) => (await embedded([text]))[0]));
    assertAlike(await embedded(TEXTS), alone, 0.99999);
    assert.ok(dot(alone[0], alone[3]) > 0.7 && dot(alone[0], alone[1]) < 0.5);
  });

  it("sums a text up by its first token, if the model was trained so", async () => {
    const [soil, dust] = await embedded(TEXTS, GRAPH, true);
    assert.deepEqual(soil, dust);
  });

  it("cuts a long text to the model's length, and still ends it", async () => {
    const ids = (await openTokenizer(await readEncoderFiles(encoderFolder())))("soil ".repeat(4000));
    assert.deepEqual([ids.length, ids[0], ids.at(-1)], [24, 2, 3]);
  });

  it("batches every text once, shortest first, and pads no batch beyond 256 tokens", () => {
    const isSound = (lengths) => {
      const batches = batchesByLength(lengths);
      assert.equal(new Set(batches.flat()).size, lengths.length);
      assert.deepEqual(
        batches.flat().map((text) => lengths[text]),
        lengths.toSorted((a, b) => a - b),
      );
      return batches.every((batch) => batch.length * lengths[batch.at(-1)] <= 256);
    };
    fc.assert(fc.property(fc.array(fc.integer({ min: 1, max: 256 })), isSound), { seed: 1 });
  });

  it("reads each language of a work apart, with the abstract last", () => {
    const work = {
      title: "Solo",
      abstract: "Argila.",
      keywords: ["a", "b"],
      translations: [{ title: "Soil" }, {}],
    };
    assert.deepEqual(encoderTexts(work), ["Solo. a, b. Argila.", "Soil"]);
  });
});

describe("quantising an encoder", () => {
  const kept = async (files) => {
    const data = scratchFolder();
    const { fingerprint } = await opened(encoderFolder(files), data);
    return readFileSync(join(data, "encoders", `${fingerprint}.onnx`));
  };

  it("makes it far smaller, and hardly changes its embeddings", async () => {
    const quantised = await kept(encoderFiles());
    assert.ok(quantised.length < GRAPH.length / 2.5);
    assertAlike(await embedded(TEXTS, quantised), await embedded(TEXTS), 0.999);
  });

  it("is given up where accuracy does not hold", async () => {
    const files = encoderFiles({ outlier: 300 });
    assert.ok((await kept(files)).equals(files["onnx/model.onnx"]));
  });

  it("gives a graph that the WebAssembly runtime computes alike", async () => {
    const [native, portable] = await Promise.all(
      [undefined, await webAssemblyRuntime()].map(async (runtime) => {
        const { session, Tensor } = await openSession(quantise(GRAPH), runtime);
        const output = await session.run({ input_ids: new Tensor("int64", [7n, 50n], [1, 2]) });
        return output.last_hidden_state.data;
      }),
    );
    assert.ok(dot(native, portable) > 0.999 * Math.sqrt(dot(native, native) * dot(portable, portable)));
  });
});

describe("opening an encoder", () => {
  it("tells one model from another by its contents, wherever it is", async () => {
    const fingerprintOf = async (files) => (await readEncoderFiles(encoderFolder(files))).fingerprint;
    assert.equal(await fingerprintOf(encoderFiles()), await fingerprintOf(encoderFiles()));
    assert.notEqual(await fingerprintOf(encoderFiles()), await fingerprintOf(encoderFiles({ seed: 2 })));
  });

  it("says what is wrong with a folder", async () => {
    await assert.rejects(opened(join(scratchFolder(), "absent")), /absent does not exist/);
    await assert.rejects(opened(encoderFolder({ "tokenizer.json": "{}" })), /holds no onnx\/model\.onnx/);
    await assert.rejects(opened(encoderFolder({ "model.onnx": GRAPH })), /holds no tokenizer\.json/);
    const damaged = encoderFolder({ ...encoderFiles(), "onnx/model.onnx": GRAPH.subarray(0, 999) });
    await assert.rejects(opened(damaged), { name: "ScholarmatchError", message: /cannot be run/ });
  });
});

describe("downloading an encoder", () => {
  const environment = { ...process.env };
  let requests = 0;

  before(async () => {
    const hub = express().get("/made-up/:model/resolve/main/*path", ({ params }, response) => {
      requests++;
      const content = encoderFiles()[params.path.join("/")];
      if (params.model === "walled") return response.type("html").send("<p>Log in</p>");
      if (params.model === "private") return response.sendStatus(401);
      if (params.model === "cut" && content instanceof Uint8Array)
        return response.set("Content-Length", "99999").write("only this", () => response.destroy());
      return content ? response.send(Buffer.from(content)) : response.sendStatus(404);
    });
    Object.assign(process.env, { HF_ENDPOINT: await served(hub), no_proxy: "127.0.0.1" });
  });

  after(() => {
    for (const name of ["HF_ENDPOINT", "no_proxy"]) delete process.env[name];
    Object.assign(process.env, environment);
  });

  it("happens once", async () => {
    const data = scratchFolder();
    await opened("made-up/tiny", data);
    const made = requests;
    assertAlike(await (await opened("made-up/tiny", data)).embed(TEXTS), await embedded(TEXTS), 0.999);
    assert.equal(requests, made);
  });

  it("clears away what a killed download left", async () => {
    const data = scratchFolder();
    const draft = join(data, "encoders", "made-up--tiny.draft-old");
    mkdirSync(draft, { recursive: true });
    utimesSync(draft, 0, 0);
    await assert.rejects(opened("made-up/private", data));
    assert.deepEqual(readdirSync(join(data, "encoders")), []);
  });

  for (const [model, cause] of [
    ["private", /no such public model/],
    ["walled", /a web page came instead/],
    ["cut", /closed/],
  ]) {
    it(`names the cause and keeps nothing when the model is ${model}`, async () => {
      const data = scratchFolder();
      await assert.rejects(opened(`made-up/${model}`, data), cause);
      assert.deepEqual(readdirSync(join(data, "encoders")), []);
    });
  }
});
