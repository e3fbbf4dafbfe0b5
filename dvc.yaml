# DVC does not follow imports, so each stage lists its code.
# `python -m tests.import_graph` rewrites those lists, and a test checks them.
stages:
  fetch:
    foreach: {wikipedia: corpus.source, wordnet: wordnet.enabled, pairs: pairs.sources}
    do:
      desc: Pinned sources, from a mirror or their public address
      cmd: python -m stages.fetch ${key}
      params: ["${item}"]
      deps: [
        data/sources.yaml,
        softsim/__init__.py, softsim/errors.py, softsim/io/__init__.py, softsim/io/artifact.py,
        softsim/io/atomic.py, softsim/io/checksum.py, softsim/io/sources.py, softsim/settings.py,
        stages/__init__.py, stages/_stage.py, stages/fetch.py]
      outs: ["data/raw/${key}"]

  pairs:
    desc: The rated sets, in one table
    cmd: python -m stages.pairs
    params: [pairs]
    deps: [
      data/raw/pairs, inputs,
      softsim/__init__.py, softsim/errors.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/benchmarks.py, softsim/io/cells.py, softsim/io/checksum.py,
      softsim/io/columns.py, softsim/io/delimited.py, softsim/io/lines.py, softsim/io/packaged.py,
      softsim/io/pair_sets.py, softsim/io/pairs.py, softsim/io/score_lists.py, softsim/io/scores.py,
      softsim/io/streams.py, softsim/io/tables.py, softsim/settings.py, softsim/text/__init__.py,
      softsim/text/limits.py, stages/__init__.py, stages/_inputs.py, stages/_stage.py,
      stages/pairs.py]
    outs: [data/pairs]

  translations:
    desc: STS-B in four directions for each language
    cmd: python -m stages.translations
    params: [languages, translations]
    deps: [
      data/raw/pairs, inputs,
      softsim/__init__.py, softsim/errors.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/benchmarks.py, softsim/io/cells.py, softsim/io/checksum.py,
      softsim/io/columns.py, softsim/io/delimited.py, softsim/io/lines.py, softsim/io/packaged.py,
      softsim/io/pair_sets.py, softsim/io/pairs.py, softsim/io/score_lists.py, softsim/io/scores.py,
      softsim/io/streams.py, softsim/io/tables.py, softsim/io/translations.py, softsim/settings.py,
      softsim/text/__init__.py, softsim/text/limits.py, stages/__init__.py, stages/_inputs.py,
      stages/_stage.py, stages/translations.py]
    outs: [data/translations]

  corpus:
    desc: Articles cleaned, split into sentences and stored as token ids
    cmd: python -m stages.corpus
    params: [corpus]
    deps: [
      data/raw/wikipedia,
      softsim/__init__.py, softsim/corpus/__init__.py, softsim/corpus/build.py,
      softsim/corpus/dump.py, softsim/corpus/pages.py, softsim/corpus/readers.py,
      softsim/corpus/store.py, softsim/corpus/templates.py, softsim/corpus/wikitext.py,
      softsim/errors.py, softsim/io/__init__.py, softsim/io/artifact.py, softsim/io/atomic.py,
      softsim/io/checksum.py, softsim/io/packaged.py, softsim/io/streams.py, softsim/parallel.py,
      softsim/settings.py, softsim/text/__init__.py, softsim/text/lemmas.py,
      softsim/text/sentences.py, softsim/text/tokens.py, stages/__init__.py, stages/_stage.py,
      stages/corpus.py]
    outs: [data/corpus]
    metrics:
      - metrics/corpus.json: {cache: false}

  vectors:
    desc: Word vectors
    cmd: python -m stages.vectors
    params: [vectors, seed]
    deps: [
      data/corpus,
      softsim/__init__.py, softsim/corpus/__init__.py, softsim/corpus/store.py, softsim/errors.py,
      softsim/io/__init__.py, softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/checksum.py,
      softsim/io/packaged.py, softsim/io/streams.py, softsim/io/vector_files.py,
      softsim/resources/__init__.py, softsim/resources/vectors.py,
      softsim/resources/vectors_build.py, softsim/settings.py, softsim/text/__init__.py,
      softsim/text/tokens.py, stages/__init__.py, stages/_stage.py, stages/vectors.py]
    outs: [data/vectors]
    metrics:
      - metrics/vectors.json: {cache: false}

  windows:
    foreach: ${windows}
    do:
      desc: Windows of one size, as offsets into the corpus
      cmd: python -m stages.windows ${item}
      params: [sampling, seed]
      deps: [
        data/corpus,
        softsim/__init__.py, softsim/corpus/__init__.py, softsim/corpus/store.py, softsim/errors.py,
        softsim/io/__init__.py, softsim/io/artifact.py, softsim/io/atomic.py,
        softsim/io/checksum.py, softsim/resources/__init__.py, softsim/resources/windows.py,
        softsim/settings.py, stages/__init__.py, stages/_stage.py, stages/windows.py]
      outs: ["data/windows/w${item}"]

  rbm:
    foreach: ${windows}
    do:
      desc: A Gaussian RBM over those windows
      cmd: python -m stages.rbm ${item}
      params: ["rbm.hidden.w${item}", rbm.rate, rbm.batch, rbm.epochs, seed]
      deps: [
        data/corpus, data/vectors, "data/windows/w${item}",
        softsim/__init__.py, softsim/corpus/__init__.py, softsim/corpus/store.py, softsim/errors.py,
        softsim/io/__init__.py, softsim/io/artifact.py, softsim/io/atomic.py,
        softsim/io/checksum.py, softsim/resources/__init__.py, softsim/resources/rbm.py,
        softsim/resources/rbm_kernels.py, softsim/resources/rbm_train.py,
        softsim/resources/vectors.py, softsim/settings.py, stages/__init__.py, stages/_stage.py,
        stages/rbm.py]
      outs: ["data/rbm/w${item}"]
      plots:
        - metrics/rbm/w${item}.csv: {cache: false, x: epoch, y: held_out_error}

  esa:
    desc: Each lemma's weight in each article
    cmd: python -m stages.esa
    params: [esa]
    deps: [
      data/corpus,
      softsim/__init__.py, softsim/corpus/__init__.py, softsim/corpus/store.py, softsim/errors.py,
      softsim/io/__init__.py, softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/checksum.py,
      softsim/parallel.py, softsim/resources/__init__.py, softsim/resources/esa_build.py,
      softsim/resources/sparse_rows.py, softsim/settings.py, stages/__init__.py, stages/_stage.py,
      stages/esa.py]
    outs: [data/esa]

  thesaurus:
    desc: Lin's proximity thesaurus
    cmd: python -m stages.thesaurus
    params: [thesaurus]
    deps: [
      data/corpus,
      softsim/__init__.py, softsim/corpus/__init__.py, softsim/corpus/contexts.py,
      softsim/corpus/store.py, softsim/errors.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/checksum.py, softsim/io/streams.py, softsim/parallel.py,
      softsim/resources/__init__.py, softsim/resources/sparse_rows.py,
      softsim/resources/thesaurus_build.py, softsim/settings.py, stages/__init__.py,
      stages/_stage.py, stages/thesaurus.py]
    outs: [data/thesaurus]

  wordnet:
    desc: WordNet as arrays
    cmd: python -m stages.wordnet
    params: [wordnet]
    deps: [
      data/raw/wordnet,
      softsim/__init__.py, softsim/errors.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/checksum.py, softsim/resources/__init__.py,
      softsim/resources/wordnet.py, softsim/settings.py, stages/__init__.py, stages/_stage.py,
      stages/wordnet.py]
    outs: [data/wordnet]

  lexicon:
    desc: WordNet-fitted vectors and word weights, for classic
    cmd: python -m stages.lexicon
    params: [lexicon, seed]
    deps: [
      data/corpus, data/wordnet,
      softsim/__init__.py, softsim/corpus/__init__.py, softsim/corpus/contexts.py,
      softsim/corpus/store.py, softsim/errors.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/checksum.py, softsim/parallel.py,
      softsim/resources/__init__.py, softsim/resources/lexicon_build.py,
      softsim/resources/sparse_rows.py, softsim/resources/vectors.py, softsim/resources/wordnet.py,
      softsim/settings.py, stages/__init__.py, stages/_stage.py, stages/lexicon.py]
    outs: [data/lexicon]

  features_window:
    cmd: python -m stages.features window
    params: [windows]
    deps: [
      data/pairs, data/vectors,
      softsim/__init__.py, softsim/errors.py, softsim/features/__init__.py,
      softsim/features/_base.py, softsim/features/_matching.py, softsim/features/_shards.py,
      softsim/features/window.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/checksum.py, softsim/io/pair_sets.py, softsim/parallel.py,
      softsim/resources/__init__.py, softsim/resources/vectors.py, softsim/settings.py,
      softsim/text/__init__.py, softsim/text/lemmas.py, softsim/text/tokens.py, stages/__init__.py,
      stages/_setup.py, stages/_stage.py, stages/features.py]
    outs: [data/features/window]

  features_rbm:
    cmd: python -m stages.features rbm
    params: [windows, features.rbm_code]
    deps: [
      data/pairs, data/vectors, data/rbm,
      softsim/__init__.py, softsim/errors.py, softsim/features/__init__.py,
      softsim/features/_base.py, softsim/features/_matching.py, softsim/features/_shards.py,
      softsim/features/rbm.py, softsim/io/__init__.py, softsim/io/artifact.py, softsim/io/atomic.py,
      softsim/io/checksum.py, softsim/io/pair_sets.py, softsim/parallel.py,
      softsim/resources/__init__.py, softsim/resources/rbm.py, softsim/resources/vectors.py,
      softsim/settings.py, softsim/text/__init__.py, softsim/text/lemmas.py, softsim/text/tokens.py,
      stages/__init__.py, stages/_setup.py, stages/_stage.py, stages/features.py]
    outs: [data/features/rbm]

  features_esa:
    cmd: python -m stages.features esa
    params: [corpus.language, features.esa_top]
    deps: [
      data/pairs, data/esa,
      softsim/__init__.py, softsim/errors.py, softsim/features/__init__.py,
      softsim/features/_base.py, softsim/features/_shards.py, softsim/features/esa.py,
      softsim/io/__init__.py, softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/checksum.py,
      softsim/io/pair_sets.py, softsim/parallel.py, softsim/resources/__init__.py,
      softsim/resources/esa.py, softsim/resources/sparse_rows.py, softsim/settings.py,
      softsim/text/__init__.py, softsim/text/lemmas.py, softsim/text/tokens.py, stages/__init__.py,
      stages/_setup.py, stages/_stage.py, stages/features.py]
    outs: [data/features/esa]

  features_ngram:
    cmd: python -m stages.features ngram
    params: [windows]
    deps: [
      data/pairs,
      softsim/__init__.py, softsim/errors.py, softsim/features/__init__.py,
      softsim/features/_base.py, softsim/features/_matching.py, softsim/features/_shards.py,
      softsim/features/ngram.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/checksum.py, softsim/io/pair_sets.py, softsim/parallel.py,
      softsim/resources/__init__.py, softsim/resources/vectors.py, softsim/settings.py,
      softsim/text/__init__.py, softsim/text/lemmas.py, softsim/text/tokens.py, stages/__init__.py,
      stages/_setup.py, stages/_stage.py, stages/features.py]
    outs: [data/features/ngram]

  features_matrix:
    cmd: python -m stages.features matrix
    params: [corpus.language, features.matrix_threshold]
    deps: [
      data/pairs, data/wordnet, data/esa, data/thesaurus,
      softsim/__init__.py, softsim/errors.py, softsim/features/__init__.py,
      softsim/features/_base.py, softsim/features/_shards.py, softsim/features/matrix.py,
      softsim/io/__init__.py, softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/checksum.py,
      softsim/io/pair_sets.py, softsim/parallel.py, softsim/resources/__init__.py,
      softsim/resources/esa.py, softsim/resources/pagerank.py, softsim/resources/sparse_rows.py,
      softsim/resources/thesaurus.py, softsim/resources/wordnet.py, softsim/settings.py,
      softsim/text/__init__.py, softsim/text/lemmas.py, softsim/text/tokens.py, stages/__init__.py,
      stages/_setup.py, stages/_stage.py, stages/features.py]
    outs: [data/features/matrix]

  features_text:
    foreach: [baseline, lexical, pos]
    do:
      desc: A family that needs only the texts
      cmd: python -m stages.features ${item}
      params: [corpus.language]
      deps: [
        data/pairs,
        softsim/__init__.py, softsim/errors.py, "softsim/features/${item}.py",
        softsim/features/__init__.py, softsim/features/_base.py, softsim/features/_bleu.py,
        softsim/features/_matching.py, softsim/features/_shards.py, softsim/io/__init__.py,
        softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/checksum.py,
        softsim/io/pair_sets.py, softsim/parallel.py, softsim/resources/__init__.py,
        softsim/resources/vectors.py, softsim/settings.py, softsim/text/__init__.py,
        softsim/text/lemmas.py, softsim/text/tags.py, softsim/text/tokens.py, stages/__init__.py,
        stages/_setup.py, stages/_stage.py, stages/features.py]
      outs: ["data/features/${item}"]

  features_lexicon:
    foreach: [align, missing, cues, topic]
    do:
      desc: A family that reads the lexicon
      cmd: python -m stages.features ${item}
      params: [corpus.language]
      deps: [
        data/pairs, data/lexicon,
        softsim/__init__.py, softsim/errors.py, "softsim/features/${item}.py",
        softsim/features/__init__.py, softsim/features/_aligner.py, softsim/features/_base.py,
        softsim/features/_shards.py, softsim/features/_terms.py, softsim/io/__init__.py,
        softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/checksum.py,
        softsim/io/pair_sets.py, softsim/parallel.py, softsim/resources/__init__.py,
        softsim/resources/lexicon.py, softsim/resources/sparse_rows.py,
        softsim/resources/vectors.py, softsim/settings.py, softsim/text/__init__.py,
        softsim/text/lemmas.py, softsim/text/tokens.py, stages/__init__.py, stages/_setup.py,
        stages/_stage.py, stages/features.py]
      outs: ["data/features/${item}"]

  encode:
    foreach: ${encoders.models}
    do:
      desc: One sentence encoder, over the benchmarks and the translations
      cmd: python -m stages.encode ${item}
      params: ["encoders.declared.${item}", encoders.features]
      deps: [
        data/pairs, data/translations,
        softsim/__init__.py, softsim/encoders/__init__.py, softsim/encoders/bert_onnx.py,
        softsim/encoders/cache.py, softsim/encoders/encoder.py, softsim/encoders/spec.py,
        softsim/errors.py, softsim/features/__init__.py, softsim/features/_base.py,
        softsim/features/_matching.py, softsim/features/encoder.py, softsim/io/__init__.py,
        softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/checksum.py,
        softsim/io/pair_sets.py, softsim/resources/__init__.py, softsim/resources/vectors.py,
        softsim/settings.py, softsim/text/__init__.py, softsim/text/lemmas.py,
        softsim/text/tokens.py, stages/__init__.py, stages/_stage.py, stages/encode.py]
      outs: ["data/features/encoders/${item}"]

  train:
    desc: Regressors, their cross-validation, and every prediction
    cmd: python -m stages.train
    params: [systems, recipes, training, svr, ridge, folds, benchmarks, headline, encoders.models,
      encoders.features, seed]
    deps: [
      data/pairs, data/translations, data/features,
      softsim/__init__.py, softsim/errors.py, softsim/evaluation/__init__.py,
      softsim/evaluation/correlation.py, softsim/evaluation/overlap.py,
      softsim/features/__init__.py, softsim/features/_base.py, softsim/io/__init__.py,
      softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/cells.py, softsim/io/checksum.py,
      softsim/io/pair_sets.py, softsim/io/predictions.py, softsim/io/score_lists.py,
      softsim/settings.py, softsim/systems/__init__.py, softsim/systems/design.py,
      softsim/systems/learners.py, softsim/systems/recipes.py, softsim/systems/regressors.py,
      softsim/text/__init__.py, softsim/text/lemmas.py, softsim/text/tokens.py, softsim/threads.py,
      stages/__init__.py, stages/_design.py, stages/_stage.py, stages/train.py]
    outs: [data/predictions, data/training]

  evaluate:
    desc: Correlations with intervals, paired tests and overlap
    cmd: python -m stages.evaluate
    params: [evaluation, seed]
    deps: [
      data/pairs, data/translations, data/predictions, data/training,
      softsim/__init__.py, softsim/errors.py, softsim/evaluation/__init__.py,
      softsim/evaluation/bootstrap.py, softsim/evaluation/correlation.py,
      softsim/evaluation/judge.py, softsim/evaluation/languages.py, softsim/evaluation/overlap.py,
      softsim/evaluation/records.py, softsim/evaluation/signature.py, softsim/io/__init__.py,
      softsim/io/artifact.py, softsim/io/atomic.py, softsim/io/cells.py, softsim/io/checksum.py,
      softsim/io/columns.py, softsim/io/delimited.py, softsim/io/lines.py, softsim/io/pair_sets.py,
      softsim/io/pairs.py, softsim/io/predictions.py, softsim/io/score_lists.py,
      softsim/io/streams.py, softsim/io/tables.py, softsim/io/translations.py, softsim/settings.py,
      softsim/text/__init__.py, softsim/text/limits.py, softsim/text/tokens.py, softsim/threads.py,
      softsim/version.py, stages/__init__.py, stages/_stage.py, stages/evaluate.py]
    outs: [data/evaluation]
    metrics:
      - metrics/summary.json: {cache: false}
    plots:
      - metrics/results.csv: {cache: false, template: scatter, x: pearson, y: spearman}

  ablate:
    desc: Systems refitted without each of their parts
    cmd: python -m stages.ablate
    params: [ablations, systems, recipes, training, svr, ridge, benchmarks, encoders.models,
      encoders.features, evaluation.resamples, seed]
    deps: [
      data/pairs, data/features,
      softsim/__init__.py, softsim/errors.py, softsim/evaluation/__init__.py,
      softsim/evaluation/bootstrap.py, softsim/evaluation/correlation.py,
      softsim/evaluation/overlap.py, softsim/evaluation/records.py, softsim/features/__init__.py,
      softsim/features/_base.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/checksum.py, softsim/io/pair_sets.py, softsim/settings.py,
      softsim/systems/__init__.py, softsim/systems/ablation.py, softsim/systems/design.py,
      softsim/systems/learners.py, softsim/systems/recipes.py, softsim/systems/regressors.py,
      softsim/text/__init__.py, softsim/text/lemmas.py, softsim/text/tokens.py, softsim/threads.py,
      stages/__init__.py, stages/_design.py, stages/_stage.py, stages/ablate.py]
    outs: [data/ablations]

  phrases:
    desc: The first paper's Table 3
    cmd: python -m stages.phrases
    params: [phrases, windows, corpus.language, features.rbm_code, features.esa_top]
    deps: [
      data/vectors, data/rbm, data/esa,
      softsim/__init__.py, softsim/errors.py, softsim/evaluation/__init__.py,
      softsim/evaluation/correlation.py, softsim/features/__init__.py, softsim/features/_base.py,
      softsim/features/_matching.py, softsim/features/esa.py, softsim/features/rbm.py,
      softsim/features/window.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/checksum.py, softsim/resources/__init__.py,
      softsim/resources/esa.py, softsim/resources/rbm.py, softsim/resources/sparse_rows.py,
      softsim/resources/vectors.py, softsim/settings.py, softsim/text/__init__.py,
      softsim/text/lemmas.py, softsim/text/tokens.py, stages/__init__.py, stages/_setup.py,
      stages/_stage.py, stages/phrases.py]
    outs: [data/phrases]

  model:
    desc: Every system, fitted for general use, in one folder
    cmd: python -m stages.model
    params: [systems, recipes, training, svr, ridge, encoders, windows, features, corpus.language, seed]
    deps: [
      data/pairs, data/features, data/vectors, data/rbm, data/esa, data/thesaurus, data/wordnet,
      data/lexicon,
      softsim/__init__.py, softsim/encoders/__init__.py, softsim/encoders/spec.py,
      softsim/errors.py, softsim/evaluation/__init__.py, softsim/evaluation/correlation.py,
      softsim/evaluation/overlap.py, softsim/evaluation/signature.py, softsim/features/__init__.py,
      softsim/features/_base.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/checksum.py, softsim/io/pair_sets.py, softsim/settings.py,
      softsim/systems/__init__.py, softsim/systems/design.py, softsim/systems/folder.py,
      softsim/systems/learners.py, softsim/systems/recipes.py, softsim/systems/regressors.py,
      softsim/text/__init__.py, softsim/text/lemmas.py, softsim/text/tokens.py, softsim/threads.py,
      softsim/version.py, stages/__init__.py, stages/_design.py, stages/_setup.py, stages/_stage.py,
      stages/model.py]
    outs: [data/model]

  report:
    desc: One HTML file, and its tables as CSV, Markdown and LaTeX
    cmd: python -m stages.report
    params: [format, seed, corpus, vectors, windows, sampling, rbm, esa, thesaurus, wordnet, lexicon,
      features, pairs, benchmarks, headline, folds, systems, recipes, training, svr, ridge, encoders,
      languages, translations, evaluation, ablations, phrases]
    deps: [
      data/evaluation, data/ablations, data/phrases, data/predictions, data/training, data/pairs,
      data/translations, data/corpus, data/rbm,
      softsim/__init__.py, softsim/corpus/__init__.py, softsim/corpus/build.py,
      softsim/corpus/contexts.py, softsim/corpus/dump.py, softsim/corpus/pages.py,
      softsim/corpus/readers.py, softsim/corpus/store.py, softsim/corpus/templates.py,
      softsim/corpus/wikitext.py, softsim/encoders/__init__.py, softsim/encoders/spec.py,
      softsim/errors.py, softsim/evaluation/__init__.py, softsim/evaluation/bootstrap.py,
      softsim/evaluation/correlation.py, softsim/evaluation/judge.py, softsim/evaluation/overlap.py,
      softsim/evaluation/records.py, softsim/evaluation/signature.py, softsim/features/__init__.py,
      softsim/features/_base.py, softsim/io/__init__.py, softsim/io/artifact.py,
      softsim/io/atomic.py, softsim/io/benchmarks.py, softsim/io/cells.py, softsim/io/checksum.py,
      softsim/io/columns.py, softsim/io/delimited.py, softsim/io/lines.py, softsim/io/packaged.py,
      softsim/io/pair_sets.py, softsim/io/pairs.py, softsim/io/predictions.py,
      softsim/io/score_lists.py, softsim/io/scores.py, softsim/io/streams.py, softsim/io/tables.py,
      softsim/io/translations.py, softsim/parallel.py, softsim/report/__init__.py,
      softsim/report/answers.py, softsim/report/charts.py, softsim/report/findings.py,
      softsim/report/page.html, softsim/report/page.py, softsim/report/papers.py,
      softsim/report/published.py, softsim/report/results.py, softsim/report/table.py,
      softsim/resources/__init__.py, softsim/resources/esa_build.py,
      softsim/resources/lexicon_build.py, softsim/resources/rbm.py,
      softsim/resources/rbm_kernels.py, softsim/resources/rbm_train.py,
      softsim/resources/sparse_rows.py, softsim/resources/thesaurus_build.py,
      softsim/resources/vectors.py, softsim/resources/vectors_build.py,
      softsim/resources/windows.py, softsim/resources/wordnet.py, softsim/settings.py,
      softsim/systems/__init__.py, softsim/systems/learners.py, softsim/systems/recipes.py,
      softsim/systems/regressors.py, softsim/text/__init__.py, softsim/text/lemmas.py,
      softsim/text/limits.py, softsim/text/sentences.py, softsim/text/tokens.py, softsim/version.py,
      stages/__init__.py, stages/_schema.py, stages/_stage.py, stages/report.py]
    outs: [data/report]
