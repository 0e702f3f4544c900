// Collapsed Gibbs sampling for LDA and ACTTM, a document at a time. Tables hold floats in padded rows, and every
// count has its prior added. ../lda.ts and recommenders/acttm/sampler.ts lay them out.
import { draw } from "./draw";

export let topics: u32, topicStride: u32;
/** For each token: its word (32 bits) and its topic (8 bits). */
export let words: usize, topicOf: usize;
/** n[k,w] by word; n[k]; the weight of each topic at the document's date; and that weight ÷ n[k]. */
export let wordTopics: usize, topicMass: usize, timeliness: usize, topicScales: usize;
/** LDA's n[d,k], for the document in hand. */
export let documentTopics: usize;

export let communities: u32, communityStride: u32;
/** For each token: its author (32 bits) and its community (8 bits). */
export let authorOf: usize, communityOf: usize;
/** The authors of all papers, one byline after another, and room for a float for each author of one. */
export let bylines: usize, authorSums: usize;
/** n[c,k] by community, and again by topic; n[c] and its inverse; n[x,c] by author, and n[x]. */
export let communityTopics: usize, topicCommunities: usize, communityMass: usize, communityScales: usize;
export let authorCommunities: usize, authorMass: usize;

let state: u64 = 1;

/** Uniform in [0, 1), from the top bits of Knuth's 64-bit congruential generator. */
function chance(): f32 {
  state = state * 0x5851f42d4c957f2d + 1;
  return <f32>(<i32>(state >> 40)) / <f32>(1 << 24);
}

function rowOf(table: usize, row: u32, stride: u32): usize {
  return table + 4 * row * stride;
}

function add(row: usize, column: u32, by: f32): f32 {
  const sum = load<f32>(row + 4 * column) + by;
  store<f32>(row + 4 * column, sum);
  return sum;
}

function wordRow(token: u32): usize {
  return rowOf(wordTopics, load<u32>(words + 4 * token), topicStride);
}

function countWord(ofWord: usize, topic: u32, by: f32): void {
  store<f32>(topicScales + 4 * topic, load<f32>(timeliness + 4 * topic) / add(topicMass, topic, by));
  add(ofWord, topic, by);
}

function countAuthor(author: u32, community: u32, topic: u32, by: f32): void {
  add(rowOf(communityTopics, community, topicStride), topic, by);
  add(rowOf(topicCommunities, topic, communityStride), community, by);
  add(rowOf(authorCommunities, author, communityStride), community, by);
  add(authorMass, author, by);
  store<f32>(communityScales + 4 * community, 1 / add(communityMass, community, by));
}

/** Enters the first assignments in the tables that both models have. */
export function countWords(tokens: u32): void {
  for (let token: u32 = 0; token < tokens; token++) countWord(wordRow(token), load<u8>(topicOf + token), 1);
}

/** Enters them in those that only ACTTM has. */
export function countAuthors(tokens: u32): void {
  for (let token: u32 = 0; token < tokens; token++)
    countAuthor(load<u32>(authorOf + 4 * token), load<u8>(communityOf + token), load<u8>(topicOf + token), 1);
}

/** Draws the topics of a document's tokens anew. `documentTopics` must hold only the prior. */
export function resampleLda(start: u32, end: u32): void {
  for (let token = start; token < end; token++) add(documentTopics, load<u8>(topicOf + token), 1);
  for (let token = start; token < end; token++) {
    const ofWord = wordRow(token);
    let topic: u32 = load<u8>(topicOf + token);
    countWord(ofWord, topic, -1);
    add(documentTopics, topic, -1);
    topic = draw(ofWord, documentTopics, topicScales, topics, chance());
    countWord(ofWord, topic, 1);
    add(documentTopics, topic, 1);
    store<u8>(topicOf + token, topic);
  }
}

/** Draws the topic, author and community of each of a paper's tokens anew, each given the other two. */
export function resampleActtm(start: u32, end: u32, firstAuthor: u32, authors: u32): void {
  const byline = bylines + 4 * firstAuthor;
  for (let token = start; token < end; token++) {
    const ofWord = wordRow(token);
    let topic: u32 = load<u8>(topicOf + token);
    let author = load<u32>(authorOf + 4 * token);
    let community: u32 = load<u8>(communityOf + token);
    countWord(ofWord, topic, -1);
    countAuthor(author, community, topic, -1);

    topic = draw(ofWord, rowOf(communityTopics, community, topicStride), topicScales, topics, chance());
    countWord(ofWord, topic, 1);
    if (authors > 1) author = drawAuthor(byline, authors, community);
    const ofAuthor = rowOf(authorCommunities, author, communityStride);
    community = draw(
      ofAuthor,
      rowOf(topicCommunities, topic, communityStride),
      communityScales,
      communities,
      chance(),
    );

    countAuthor(author, community, topic, 1);
    store<u8>(topicOf + token, topic);
    store<u32>(authorOf + 4 * token, author);
    store<u8>(communityOf + token, community);
  }
}

function drawAuthor(byline: usize, authors: u32, community: u32): u32 {
  let total: f32 = 0;
  for (let place: u32 = 0; place < authors; place++) {
    const author = load<u32>(byline + 4 * place);
    const inCommunity = load<f32>(rowOf(authorCommunities, author, communityStride) + 4 * community);
    total += inCommunity / load<f32>(authorMass + 4 * author);
    store<f32>(authorSums + 4 * place, total);
  }
  const point = chance() * total;
  let passed: u32 = 0;
  for (let place: u32 = 0; place < authors - 1; place++)
    passed += <u32>(load<f32>(authorSums + 4 * place) <= point);
  return load<u32>(byline + 4 * passed);
}
