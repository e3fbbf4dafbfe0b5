# A stage names its data, its script, and the code that holds its method.
# No stage depends on softsim/core, which cannot change a number.
stages:
  needs:
    desc: Which resources the listed systems read. The stages of the others build nothing
    cmd: python -m stages.needs
    params: [systems, recipes, encoders.models]
    deps: [stages/needs.py, softsim/measures, softsim/systems/recipes.py, softsim/neural/spec.py,
      softsim/text]
    outs: [data/needs]

  settings:
    desc: The params as a whole, for the sweep and the report
    cmd: python -m stages.settings
    deps: [params.yaml, stages/settings.py]
    outs: [data/settings]

  # The data

  fetch:
    foreach: {wikipedia: corpus.source, wordnet: wordnet.enabled, pairs: pairs.sources}
    do:
      desc: Pinned sources, from a mirror or their public address
      cmd: python -m stages.fetch ${key}
      params: ["${item}"]
      deps: ["data/needs/${key}", data/sources.yaml, stages/fetch.py]
      outs: ["data/raw/${key}"]

  pairs:
    desc: The rated sets in one table, and outside systems' predictions for them
    cmd: python -m stages.pairs
    params: [pairs]
    deps: [data/sets.yaml, data/raw/pairs, inputs, stages/pairs.py, softsim/study/sets,
      softsim/tables, softsim/text/limits.py, softsim/text/tokens.py, softsim/text/look_alikes,
      softsim/evaluation/scale.py]
    outs: [data/pairs, data/outside]

  translations:
    desc: STS-B in four directions for each language
    cmd: python -m stages.translations
    params: [languages, translations]
    deps: [data/raw/pairs, inputs, stages/translations.py, softsim/study/sets, softsim/tables,
      softsim/text/limits.py, softsim/text/tokens.py, softsim/text/look_alikes, softsim/evaluation/scale.py]
    outs: [data/translations]

  # The resources

  corpus:
    desc: Preprocessing. Articles are cleaned, split into sentences and stored as token ids
    cmd: python -m stages.corpus
    params: [corpus]
    deps: [data/needs/corpus, data/raw/wikipedia, stages/corpus.py, softsim/corpus,
      softsim/tables/formats/streams.py, softsim/text/sentences.py, softsim/text/tokens.py, softsim/text/lemmas.py]
    outs: [data/corpus]
    metrics: [metrics/corpus.json: {cache: false}]

  vectors:
    desc: Word vectors, by word2vec or from your file
    cmd: python -m stages.vectors
    params: [vectors, seed]
    deps: [data/needs/vectors, data/corpus, stages/vectors.py, softsim/resources/vectors/train.py,
      softsim/resources/vectors/word2vec.py, softsim/resources/vectors/files.py, softsim/matrices.py,
      softsim/tables/formats/streams.py, softsim/text/tokens.py]
    outs: [data/vectors]
    metrics: [metrics/vectors.json: {cache: false}]

  windows:
    desc: A sample of the corpus's windows of each size
    cmd: python -m stages.windows
    params: [windows, sampling, seed]
    deps: [data/needs/rbm, data/corpus, stages/windows.py, softsim/resources/rbm/windows.py]
    outs: [data/windows]

  rbm:
    foreach: ${windows}
    do:
      desc: A Gaussian RBM over the windows of one size
      cmd: python -m stages.rbm ${item}
      params: ["rbm.hidden.w${item}", rbm.rate, rbm.batch, rbm.epochs, seed]
      deps: [data/corpus, data/vectors, "data/windows/w${item}", stages/rbm.py,
        softsim/resources/rbm/train.py, softsim/resources/rbm/machine.py, softsim/resources/rbm/steps.py,
        softsim/resources/rbm/kernels.py]
      outs: ["data/rbm/w${item}"]
      plots: ["metrics/rbm/w${item}.csv": {cache: false, x: epoch, y: held_out_error}]

  esa:
    desc: The ESA index, with each word's weight in each article
    cmd: python -m stages.esa
    params: [esa]
    deps: [data/needs/esa, data/corpus, stages/esa.py, softsim/resources/esa/build.py, softsim/matrices.py]
    outs: [data/esa]

  thesaurus:
    desc: Lin's proximity thesaurus
    cmd: python -m stages.thesaurus
    params: [thesaurus]
    deps: [data/needs/thesaurus, data/corpus, stages/thesaurus.py, softsim/resources/thesaurus/build.py,
      softsim/resources/contexts.py, softsim/matrices.py, softsim/tables/formats/streams.py]
    outs: [data/thesaurus]

  wordnet:
    desc: WordNet as arrays
    cmd: python -m stages.wordnet
    params: [wordnet]
    deps: [data/needs/wordnet, data/raw/wordnet, stages/wordnet.py, softsim/resources/wordnet/build.py]
    outs: [data/wordnet]

  lexicon:
    desc: WordNet-fitted vectors and word counts, for classic
    cmd: python -m stages.lexicon
    params: [lexicon, seed]
    deps: [data/needs/lexicon, data/corpus, data/wordnet, stages/lexicon.py,
      softsim/resources/lexicon/build.py, softsim/resources/contexts.py, softsim/matrices.py]
    outs: [data/lexicon]

  # The features

  protocol:
    desc: Which systems run on which benchmarks, and what each is trained on
    cmd: python -m stages.protocol
    params: [systems, recipes, training, benchmarks, headline, encoders.models, encoders.features]
    deps: [data/pairs, data/outside, stages/protocol.py, softsim/study/fitting, softsim/measures,
      softsim/systems/recipes.py, softsim/neural/spec.py, softsim/text]
    outs: [data/protocol, data/wanted]

  encode:
    foreach: ${encoders.models}
    do:
      desc: One sentence encoder, over the benchmarks and the translations
      cmd: python -m stages.encode "${item}"
      params: [encoders.declared, encoders.features]
      deps: [data/pairs, data/translations, stages/encode.py, stages/_models.py, softsim/neural,
        softsim/measures, softsim/text, softsim/matrices.py]
      outs: ["data/encoders/${item}"]

  features:
    desc: Each measure's columns for every pair. A change recomputes only the measures it reaches
    cmd: python -m stages.features
    params: [windows, features, corpus.language, encoders.models, encoders.features, encoders.declared]
    deps: [data/pairs, data/translations, data/vectors, data/rbm, data/esa, data/thesaurus, data/wordnet,
      data/lexicon, data/encoders, data/wanted, stages/features.py, stages/_setup.py, stages/_models.py,
      softsim/measures, softsim/systems/recipes.py, softsim/resources, softsim/neural, softsim/text, softsim/matrices.py]
    outs: [data/features]

  # Training. Each stage refits only the systems that a change reaches.

  validate:
    desc: Cross-validation on the training data, less the pairs that it shares with test sets
    cmd: python -m stages.validate
    params: [svr, ridge, seed, folds]
    deps: [data/protocol, data/pairs, data/features, stages/validate.py, stages/_design.py,
      softsim/study/fitting, softsim/systems, softsim/evaluation, softsim/text]
    outs: [data/validation]
    metrics: [metrics/validation.json: {cache: false}]

  sweep:
    desc: Cross-validation at every point of the grid in `sweep`, if params.yaml has one
    cmd: python -m stages.sweep
    deps: [data/settings, data/protocol, data/pairs, data/features, stages/sweep.py, stages/_sweep.py,
      stages/_design.py, softsim/study/fitting, softsim/systems, softsim/evaluation, softsim/text]
    outs: [data/sweep.txt]
    plots: [metrics/sweep.csv: {cache: false, template: stages/sweep_plot.json}]

  train:
    desc: Each system fitted on its training sets, and its predictions for the benchmarks
    cmd: python -m stages.train
    params: [svr, ridge, seed]
    deps: [data/protocol, data/pairs, data/translations, data/features, data/encoders, data/outside,
      stages/train.py, stages/_design.py, softsim/study/fitting, softsim/systems,
      softsim/evaluation, softsim/text]
    outs: [data/predictions, data/training]

  model:
    desc: Every system fitted for general use, in one folder with its resources
    cmd: python -m stages.model
    params: [svr, ridge, seed, encoders, windows, features, corpus.language]
    deps: [data/protocol, data/pairs, data/features, data/vectors, data/rbm, data/esa, data/thesaurus,
      data/wordnet, data/lexicon, data/encoders, stages/model.py, stages/_design.py,
      stages/_setup.py, stages/_models.py, softsim/study/fitting, softsim/systems, softsim/evaluation,
      softsim/text, softsim/measures, softsim/neural, softsim/version.py]
    outs: [data/model, data/heads]

  # Evaluation

  evaluate:
    desc: Scores with intervals, paired tests and overlap
    cmd: python -m stages.evaluate
    params: [evaluation, seed]
    deps: [data/pairs, data/translations, data/predictions, data/training, data/validation,
      stages/evaluate.py, softsim/study/judging, softsim/evaluation, softsim/text,
      softsim/version.py]
    outs: [data/evaluation]
    metrics: [metrics/summary.json: {cache: false}]
    plots: [metrics/results.csv: {cache: false, template: scatter, x: pearson, y: spearman}]

  ablate:
    desc: Systems refitted without each of their parts
    cmd: python -m stages.ablate
    params: [svr, ridge, seed, ablations, evaluation.resamples]
    deps: [data/protocol, data/pairs, data/features, stages/ablate.py, stages/_design.py,
      softsim/study/fitting, softsim/systems, softsim/evaluation, softsim/text]
    outs: [data/ablations]

  collections:
    desc: How often match finds the right row, and dedupe a true repeat
    cmd: python -m stages.collections
    deps: [data/raw/pairs, data/pairs, data/heads, stages/collections.py, softsim/study/collection_tasks.py,
      softsim/search, softsim/systems, softsim/measures, softsim/neural, softsim/resources, softsim/text,
      softsim/evaluation, softsim/matrices.py, softsim/version.py]
    metrics: [metrics/collections.json: {cache: false}]

  phrases:
    desc: The first paper's Table 3, of phrases under a window, its RBM and ESA
    cmd: python -m stages.phrases
    params: [phrases, windows, corpus.language, features.rbm_code, features.esa_top]
    deps: [data/vectors, data/rbm, data/esa, stages/phrases.py, stages/_setup.py, softsim/measures,
      softsim/resources, softsim/neural/spec.py, softsim/text, softsim/matrices.py,
      softsim/evaluation]
    outs: [data/phrases]

  report:
    desc: One HTML file, and its tables as CSV, Markdown and LaTeX
    cmd: python -m stages.report
    deps: [data/settings/method.json,
      data/evaluation, data/validation, data/ablations, data/phrases, data/predictions,
      data/training, data/pairs, data/translations, data/corpus, data/rbm, stages/report.py,
      data/sets.yaml, softsim/study/report, softsim/study/sets, softsim/study/wording.py,
      softsim/evaluation, softsim/text, softsim/tables, softsim/version.py]
    outs: [data/report]
