// From a question to the passages that answer it. search.js loads this with MiniSearch and a stemmer.
"use strict";

var Finder = class {
  static MOST_WORDS = 16;
  // What a word is worth if it only begins a longer one, or had to be respelt, beside one that is there.
  static NEARLY = 0.5;
  // What a synonym is worth if the rules also use the very word that was typed.
  static SECOND_MEANING = 0.8;

  #stems = new Map();

  // `synonyms` pairs a phrase of the rules with one that a player may type for it.
  constructor(passages, { smallWords, synonyms }) {
    this.passages = passages;
    this.smallWords = new Set(this.words(smallWords));
    this.synonyms = new Map();
    // Indexed, since a player may mistype a synonym too.
    this.oneWordSynonyms = new MiniSearch({ fields: ["word"] });
    for (const [ours, theirs] of synonyms) {
      const key = this.#key(this.words(theirs));
      const isNewWord = !key.includes(" ") && !this.synonyms.has(key);
      if (isNewWord) this.oneWordSynonyms.add({ id: key, word: this.words(theirs)[0] });
      this.synonyms.set(key, [...(this.synonyms.get(key) ?? []), this.#mainWords(ours)]);
    }
    this.index = new MiniSearch({
      fields: ["title", "names", "keywords", "place", "text"],
      tokenize: (text) => this.words(text),
      // Whole words are kept beside their stems, for a typo is nearer to the word.
      processTerm: (word) => [...new Set([this.stem(word), word])],
      searchOptions: {
        processTerm: (term) => term,
        boost: { title: 3, names: 2, keywords: 2.5, place: 0.5 },
        bm25: { k: 1.2, b: 0.4, d: 0.5 },
      },
    });
    this.index.addAll(passages.map((passage, id) => ({ id, names: this.#otherNames(passage), ...passage })));
  }

  words(text) {
    const plain = text.normalize("NFC").toLowerCase().replaceAll("ё", "е");
    return plain.replace(/['’]s\b|['’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  }

  // The stemmers leave «ловушек» apart from «ловушка», and "thief" from "thieves".
  stem(word) {
    if (!this.#stems.has(word)) {
      this.#stems.set(word, stem(word).replace(/(?<=...)[ое]к$/, "к").replace(/(?<=...)f$/, "v"));
    }
    return this.#stems.get(word);
  }

  isAmong(terms, word) {
    return terms.has(this.stem(word)) || terms.has(word);
  }

  // The best first, each with the `terms` that were found in it. A word that no passage has is passed over.
  find(question) {
    const isStillTyping = /[\p{L}\p{N}]$/u.test(question);
    const hitsByWord = this.#hitsByWord(this.words(question).slice(0, Finder.MOST_WORDS), isStillTyping);
    const found = new Map();
    let asked = 0;
    for (const hits of hitsByWord.filter((each) => each.size)) {
      const best = [...hits.values()].reduce((most, hit) => Math.max(most, hit.share), 0);
      const rarity = Math.log(1 + this.passages.length / hits.size);
      asked += rarity * best;
      for (const [id, { score, share, terms }] of hits) {
        const sum = found.get(id) ?? { passage: this.passages[id], score: 0, answered: 0, terms: new Set() };
        sum.score += score;
        sum.answered += rarity * share;
        terms.forEach((term) => sum.terms.add(term));
        found.set(id, sum);
      }
    }
    const results = [...found.values()];
    for (const result of results) {
      result.score *= result.passage.weight * (result.answered / asked) ** 2 * this.#titleBonus(result);
    }
    const byAddress = new Map();
    for (const result of results.sort((a, b) => b.score - a.score)) {
      if (!byAddress.has(result.passage.address)) byAddress.set(result.passage.address, result);
    }
    // After the first few, those far behind the best are only noise.
    return [...byAddress.values()].filter(({ score }, at) => at < 4 || score > results[0].score / 25);
  }

  // The passages for each word of a question, or for each run of words that has a synonym.
  #hitsByWord(words, isStillTyping) {
    const hitsByWord = [];
    const isAllSmall = words.every((word) => this.smallWords.has(word));
    for (let at = 0; at < words.length; ) {
      const lengths = [4, 3, 2].filter((length) => at + length <= words.length);
      const length = lengths.find((each) => this.synonyms.has(this.#key(words.slice(at, at + each)))) ?? 1;
      const typed = words.slice(at, (at += length));
      if (length === 1 && this.smallWords.has(typed[0]) && !isAllSmall) continue;
      hitsByWord.push(this.#passagesFor(typed, isStillTyping && at === words.length));
    }
    return hitsByWord;
  }

  #passagesFor(typed, isUnfinished) {
    const hits = new Map();
    const add = (words, share, options = {}) => {
      const queries = words.map((word) => ({
        combineWith: "OR",
        queries: [...new Set([this.stem(word), options.fuzzy && word].filter(Boolean))],
      }));
      for (const { id, score, terms } of this.index.search({ combineWith: "AND", queries }, options)) {
        // MiniSearch multiplies a score by the number of words.
        const hit = { score: (score * share) / words.length, share, terms };
        const other = hits.get(id) ?? hit;
        hits.set(id, {
          score: Math.max(hit.score, other.score),
          share: Math.max(share, other.share),
          terms: [...terms, ...other.terms],
        });
      }
    };
    const [word] = typed;
    const main = this.#mainWords(typed.join(" "));
    // One word of a phrase does not stand for it: "how long" is not about long swords.
    if (typed.length === 1 || main.length > 1) add(main, 1);
    const share = hits.size && typed.length === 1 ? Finder.SECOND_MEANING : 1;
    for (const meaning of this.synonyms.get(this.#key(typed)) ?? []) add(meaning, share);
    if (typed.length > 1) return hits;

    if (this.stem(word).length > 3) add(typed, Finder.NEARLY, { prefix: true });
    // Only a word that means nothing as it stands is taken for an unfinished one, or for a typo.
    const guesses = [isUnfinished && { prefix: true }, word.length > 3 && { fuzzy: 1 }, word.length > 6 && { fuzzy: 2 }];
    for (const guess of guesses.filter(Boolean)) {
      if (hits.size) break;
      add(typed, Finder.NEARLY, guess);
      for (const { id } of word.length > 3 ? this.oneWordSynonyms.search(word, guess) : []) {
        this.synonyms.get(id).forEach((meaning) => add(meaning, Finder.NEARLY));
      }
    }
    return hits;
  }

  // A title that is all within the question is worth more than any that only shares a word with it.
  #titleBonus({ passage, terms }) {
    // A step's number and a ware's length or count are no part of the name.
    const title = this.#mainWords(passage.title.replace(/^\d+\. |[,(].*/g, ""));
    const isNamed = title.length > 1 && terms.has(title.join(""));
    const part = isNamed ? 1 : title.filter((word) => this.isAmong(terms, word)).length / (title.length || 1);
    // A spell or an item is seldom meant unless it is named: "rope" is not the Rope of Climbing.
    return passage.entry ? 0.4 + 2.1 * part ** 3 : 1 + 1.5 * part ** 2;
  }

  // "Fire Ball" is also typed as one word, and Russian players know many things by their English names.
  #otherNames({ title, address }) {
    const own = this.words(title);
    const id = /#(?!table-|level-)([a-z-]+)$/.exec(address)?.[1].split("-") ?? [];
    const foreign = /[a-z]/i.test(title) ? [] : id;
    return [...foreign, ...[own, foreign].filter((name) => name.length === 2).map((name) => name.join(""))].join(" ");
  }

  // Without the small words, unless there are no others.
  #mainWords(text) {
    const words = this.words(text);
    const main = words.filter((word) => !this.smallWords.has(word));
    return main.length ? main : words;
  }

  #key(words) {
    return words.map((word) => this.stem(word)).join(" ");
  }
};
