import assert from "node:assert/strict";
import { silentVenues } from "../../src/venues/activity.js";

const papers = (from, to, { each = 5, step = 1 } = {}) =>
  Array.from({ length: (to - from) / step + 1 }, (_, at) => Array(each).fill(from + at * step)).flat();
const STEADY = papers(2000, 2024, { each: 30 });
const isSilent = (years, ...others) =>
  silentVenues(new Map([years, ...(others.length > 0 ? others : [STEADY])].entries())).has(0);

describe("a venue's silence", () => {
  it("counts after five years, up to the collection's latest year rather than today", () => {
    assert.equal(isSilent(papers(2010, 2019)), true);
    assert.equal(isSilent(papers(2010, 2020)), false);
    assert.equal(isSilent(papers(2000, 2008), papers(2000, 2010)), false);
  });

  it("has to be longer for one that appears rarely", () => {
    assert.equal(isSilent(papers(2002, 2018, { step: 4 })), false);
    assert.equal(isSilent(papers(2002, 2014, { step: 4 })), true);
  });

  it("says nothing of a venue that only chance brought a paper or two from", () => {
    assert.equal(isSilent([2003]), false);
    assert.equal(isSilent([2010, 2011]), false);
  });

  it("says nothing without years, and is not made by a mistyped one", () => {
    assert.equal(isSilent([]), false);
    assert.equal(isSilent([], []), false);
    assert.equal(isSilent(papers(2015, 2024), [...STEADY, 2204]), false);
  });

  it("has to be ten years in a collection that holds one issue of each venue", () => {
    const issues = Array(40).fill(papers(2024, 2024));
    assert.equal(isSilent(papers(2018, 2018), ...issues), false);
    assert.equal(isSilent(papers(2012, 2012), ...issues), true);
  });
});
