# docs/params.md describes every key.
format: 1
seed: 0

# These two change no result, so no stage depends on them.
mirrors: [../shared/mirror]
compute:
  jobs: null # null: one a core
  scheduler: null # a Dask scheduler, such as tcp://head:8786

corpus:
  source: wikipedia # wikipedia, sample, or the absolute path of your own
  sha256: null
  language: en
  min_words: 200
  max_tokens: null

vectors:
  path: null # null trains word2vec on the corpus
  sha256: null
  max_words: 400000
  algorithm: cbow
  dimensions: 50
  context: 8
  epochs: 3
  min_count: 5
  subsample: 0.0001
  threads: 1 # null: one a core, which is faster but differs from run to run

windows: [2, 3, 5, 10, 21]
sampling:
  max_windows: 300000 # null takes all
  held_out: 5000
rbm:
  hidden: {w2: 50, w3: 50, w5: 50, w10: 200, w21: 200}
  rate: 0.02
  batch: 256
  epochs: 5

esa:
  min_articles: 1
  min_weight: 0.0
  max_postings: 10000

thesaurus:
  path: null # null builds it from the corpus
  sha256: null
  max_words: 30000
  min_count: 10
  max_contexts: 300
  neighbours: 200

wordnet:
  enabled: true

lexicon:
  max_words: 60000
  min_count: 5
  dimensions: 300
  context: 8
  wordnet_weight: 2.5

features:
  rbm_code: centred
  esa_top: 1000
  matrix_threshold: 0.9
  small_encoder: {model: sentence-transformers/all-MiniLM-L6-v2}
  inference_model: {model: cross-encoder/nli-MiniLM2-L6-H768}

pairs:
  sources: [sts2012-train, sts2012-test, sts2013, sts2014, sts2015, sts2016, stsb,
    sts2017-input, sts2017-gold, sts2017-uk, sick, paws-wiki, paws-x, cannot-wmt,
    banking77, amazon-google, dblp-acm]
  smt2013: null # the LDC's STS.input.SMT.txt, if you have it
  own: {} # such as {tickets: {train: inputs/train.csv, test: inputs/test.csv}}
  sets: # your own benchmarks, and changes to those of data/sets.yaml
    sts2017: {systems: [char_tfidf, labse, minilm, staticsim, distiluse, gte, mpnet, multilingual]}
    pawsx: {systems: [char_tfidf, labse, minilm, staticsim, distiluse, gte, mpnet, multilingual]}
    paws: {systems: [token_cosine, char_tfidf, classic, hybrid, quick, careful, minilm_en]}
    cannot: {systems: [token_cosine, char_tfidf, classic, hybrid, quick, careful, minilm_en]}
    stsb-open: {}
    stsb-translated: {}
    paws-dev: {first: 2000, rated_as: [2.75, 4.75]} # the ratings that no and yes stand for
    cannot-eval: {first: 600, rated_as: [2.75, 4.75]}
    pawsx-dev: {first: 250, rated_as: [3.25, 4.75]}
    look-alikes: {rated_as: [1.75, 4.75]}
    look-alikes-multi: {first: 150, rated_as: [2.25, 4.75]}
  outside: {} # your own systems' predictions, such as {mine: inputs/mine}

benchmarks: [sts2012, sts2013, sts2014, sts2015, sts2016, stsb-dev, stsb, sick, sts2017, paws, pawsx, cannot]
headline: [sts2013] # cross-validated, and in metrics/summary.json
folds: 5

systems: [system1, system2, system3, nlpm, esa, lex_only, token_cosine, char_tfidf, classic, hybrid,
  quick, careful, multilingual]
recipes:
  system1: {features: [matrix, lexical, pos], regressor: svr, training: paper}
  system2: {features: [window, rbm, esa], regressor: svr, training: paper}
  system3: {features: [matrix, lexical, pos, window, rbm, esa], regressor: svr, training: paper}
  nlpm: {features: [window, rbm], regressor: svr, training: paper}
  esa: {features: [esa], regressor: none}
  lex_only: {features: [ngram], regressor: svr, training: paper}
  token_cosine: {features: [baseline.token_cosine], regressor: none}
  char_tfidf: {features: [baseline.char_tfidf], regressor: none}
  classic: {features: [align, missing, cues, topic], regressor: ridge, training: pooled}
  hybrid: {features: [align, missing, cues, topic, encoder], regressor: ridge, training: pooled}
  quick:
    features: [meaning, roles, facts, baseline.char_tfidf]
    drop: [facts.*number*, facts.sign_*] # only earlier models read these
    models: {encoder: small_encoder}
    languages: [en]
    candidates: {encoder: small_encoder, spelling: auto}
    duplicates: 4.2
    regressor: ridge
    training: open
  careful:
    features: [meaning, roles, facts, baseline.char_tfidf, inference]
    drop: [facts.*number*, facts.sign_*]
    # Names under `features` or `encoders.declared`, hub names, or folders.
    models: {encoder: small_encoder, inference: inference_model}
    languages: [en] # those that it can read
    candidates: {encoder: small_encoder, spelling: auto} # what finds neighbours in a collection
    duplicates: 4.05 # the least score of a repeat
    screen: {system: quick, band: [3.1, 4.6]} # it decides repeats by itself outside this band
    regressor: ridge
    training: open
  multilingual:
    about: "Ours: a multilingual encoder's token states, word order, values and negation"
    features: [words, order, details]
    models: {encoder: mpnet} # minilm is three times as fast, and less accurate
    languages: any # so it is scored on the translations too
    benchmarks: [stsb, sts2017, pawsx] # of the public ones; by default, all
    duplicates: 4.25
    regressor: ridge
    training: multilingual

# What each scored set is trained on. `general` is for the others, and for the saved model.
training:
  paper:
    sts2012/MSRpar: [sts2012-train/MSRpar]
    sts2012/MSRvid: [sts2012-train/MSRvid]
    sts2012/SMTeuroparl: [sts2012-train/SMTeuroparl]
    sts2012: [sts2012-train]
    sts2013/headlines: [sts2012-train/MSRpar, sts2012/MSRpar]
    sts2013/OnWN: [sts2012/surprise.OnWN]
    sts2013/FNWN: [sts2012/surprise.OnWN]
    sts2013/SMT: [sts2012/surprise.SMTnews]
    sts2014: [sts2012-train, sts2012]
    stsb-dev: [stsb-train]
    stsb: [stsb-train]
    general: [sts2012-train, sts2012]
  pooled:
    sts2012: [sts2012-train]
    sts2013: [sts2012-train, sts2012]
    sts2014: [sts2012-train, sts2012]
    stsb-dev: [stsb-train]
    stsb: [stsb-train]
    general: [sts2012-train, sts2012, stsb-train]
  open: # data whose terms let the heads ship. Pairs of the scored set are dropped from it
    sts2012: [stsb-open, paws-dev, cannot-eval, look-alikes]
    stsb: [stsb-open, paws-dev, cannot-eval, look-alikes]
    general: [stsb-open, paws-dev, cannot-eval, look-alikes]
  multilingual: # these may ship too
    stsb: [stsb-open, stsb-translated, pawsx-dev, look-alikes, look-alikes-multi]
    general: [stsb-open, stsb-translated, pawsx-dev, look-alikes, look-alikes-multi]

svr:
  C: 1.0
  gamma: 1.0
  epsilon: 0.1
  standardise: false

ridge:
  linear_penalty: 0.05
  kernel_penalty: 1.0
  gamma: 0.25
  centres: 300

# A grid for `dvc repro sweep`, such as {svr: {C: [0.1, 1, 10], gamma: [0.3, 1]}}.
sweep: {}

encoders:
  models: [minilm, minilm_en]
  features: minilm_en # the one behind the `encoder` family of hybrid
  default_system: careful # the saved model's: one of `systems`, or of these encoders
  declared:
    labse: {model: sentence-transformers/LaBSE}
    minilm: {model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}
    staticsim: {model: sentence-transformers/static-similarity-mrl-multilingual-v1}
    distiluse: {model: sentence-transformers/distiluse-base-multilingual-cased-v2}
    gte: {model: alibaba-nlp-community/gte-multilingual-base, trust_remote_code: false}
    mpnet: {model: sentence-transformers/paraphrase-multilingual-mpnet-base-v2}
    minilm_en: {model: sentence-transformers/all-MiniLM-L6-v2}
    nli_minilm: {model: cross-encoder/nli-MiniLM2-L6-H768} # for a recipe's `inference`

languages: [pl]
translations:
  split: test
  sources: {uk: anikol12/STSB-UK} # a data set's name, or a file in inputs/

evaluation:
  resamples: 2000
  reference: char_tfidf
  comparisons:
    - [system2, system1]
    - [system3, system1]
    - [system3, system2]
    - [nlpm, lex_only]
    - [classic, system2]
    - [hybrid, classic]
    - [quick, minilm_en]
    - [careful, quick]
    - [careful, hybrid]
    - [multilingual, minilm]
    - [multilingual, mpnet]
    - [multilingual, labse]
    - [multilingual, distiluse]
  development: [] # besides those whose role says so

ablations:
  nlpm: [sts2013]
  system2: [sts2013]
  system3: [sts2013]
  classic: [sts2014, stsb-dev]
  hybrid: [sts2014, stsb-dev]
  careful: [sts2014, stsb-dev]

phrases:
  - [heart attack, cardiac arrest]
  - [door key, cardiac arrest]
  - [baby food, cat food]
  - [dog food, cat food]
  - [rotten food, baby food]
  - [frozen solid, thawed out]
  - [severely burnt, frozen stiff]
  - [uphill slog, raced downhill]
  - [small cat, large dog]
  - [ran along, sprinted by]
  - [ran quickly, jogged rapidly]
  - [deathly ill, very sick]
  - [ran to, raced to]
  - [free drinks, drinks free]
  - [door key, combination lock]
  - [frog blast, vent core]
