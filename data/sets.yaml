# The public rated sets. docs/studies.md describes the keys; `pairs.sets` in params.yaml adds to them.
# A set is read when all its sources are in `pairs.sources`. Its paths start in data/raw/pairs.
format: 1

layouts:
  # The organisers' files are never quoted, whatever their texts look like.
  - &sts {scale: [0, 5], text1: 1, text2: 2, header: false, delimiter: tab, quoting: false}
  - &stsb {sources: [stsb], scale: [0, 5], text1: 1, text2: 2, gold: 3, header: false, delimiter: ","}
  - &sick {sources: [sick], scale: [1, 5]}
  - &paws {sources: [paws-wiki]}
  - &pawsx {sources: [paws-x], untranslated: NS}
  - &cannot {sources: [cannot-wmt], where: {source: cannot}}
  - &lee {sources: [lee], layout: lee, scale: [0, 5]}

sets:
  sts2012-train: {<<: *sts, role: training, domain: sts2012, sources: [sts2012-train], files: sts2012-train}
  sts2012:
    {<<: *sts, title: STS 2012, role: development, training: sts2012-train, sources: [sts2012-test], files: sts2012-test}
  sts2013: {<<: *sts, title: STS 2013, sources: [sts2013], files: sts2013}
  sts2014: {<<: *sts, title: STS 2014, role: development, sources: [sts2014], files: sts2014}
  sts2015: {<<: *sts, title: STS 2015, sources: [sts2015], files: sts2015}
  sts2016: {<<: *sts, title: STS 2016, sources: [sts2016], files: sts2016}

  stsb-train: {<<: *stsb, role: training, files: {train: stsb/stsb-en-train.csv}}
  stsb-dev: {<<: *stsb, title: STS-B dev, role: development, files: {dev: stsb/stsb-en-dev.csv}}
  stsb: {<<: *stsb, title: STS-B test, training: stsb-train, files: {test: stsb/stsb-en-test.csv}}

  # Subsets have the organisers' names, whichever language comes first in their files.
  sts2017:
    title: STS 2017
    scale: [0, 5]
    sources: [sts2017-input, sts2017-gold, sts2017-uk]
    files:
      ar-ar: {file: sts2017-input/STS.input.track1.ar-ar.txt, gold_file: sts2017-gold/STS.gs.track1.ar-ar.txt}
      ar-en: {file: sts2017-input/STS.input.track2.ar-en.txt, gold_file: sts2017-gold/STS.gs.track2.ar-en.txt}
      es-es: {file: sts2017-input/STS.input.track3.es-es.txt, gold_file: sts2017-gold/STS.gs.track3.es-es.txt}
      es-en: {file: sts2017-input/STS.input.track4a.es-en.txt, gold_file: sts2017-gold/STS.gs.track4a.es-en.txt}
      es-en-wmt: {file: sts2017-input/STS.input.track4b.es-en.txt, gold_file: sts2017-gold/STS.gs.track4b.es-en.txt}
      en-en: {file: sts2017-input/STS.input.track5.en-en.txt, gold_file: sts2017-gold/STS.gs.track5.en-en.txt}
      tr-en:
        {file: sts2017-input/STS.input.track6.tr-en.txt, gold_file: sts2017-gold/STS.gs.track6.tr-en.txt, first: 250}
      uk-uk: {file: sts2017-uk/sts17-ua-ua-gpt-4o.csv, translates: &english sts2017-input/STS.input.track5.en-en.txt}
      en-uk: {file: sts2017-uk/sts17-en-ua-gpt-4o.csv, translates: *english}
      uk-en: {file: sts2017-uk/sts17-ua-ua-gpt-4o.csv, translates: *english, text2_from: *english}

  sick: {<<: *sick, title: SICK, files: {test: sick/SICK_test_annotated.txt}}
  paws: {<<: *paws, title: PAWS, files: {test: paws-wiki/test.tsv}}
  # Both splits of PAWS-X are translations from the dev split of PAWS.
  pawsx:
    <<: *pawsx
    title: PAWS-X
    sources: [paws-x, paws-wiki]
    files:
      de: {file: paws-x/tsv_files/test-de.tsv, translates: paws-wiki/dev.tsv, by: id}
      zh: {file: paws-x/tsv_files/test-00000-of-00001.tsv, translates: paws-wiki/dev.tsv, by: id}
  cannot: {<<: *cannot, title: CANNOT, files: {test: cannot-wmt/cannot_wmt_test.csv}}

  # These are read only if `pairs.sets` names them.
  # STS-B train without the 2,000 pairs that are under Microsoft Research's licence.
  stsb-open:
    <<: *stsb
    role: training
    optional: true
    files:
      captions: {file: stsb/stsb-en-train.csv, skip: 1000, first: 1000}
      forums: {file: stsb/stsb-en-train.csv, skip: 2000, first: 450}
      news: {file: stsb/stsb-en-train.csv, skip: 3450, first: 300}
      headlines: {file: stsb/stsb-en-train.csv, skip: 3750}
  # Some of those pairs in five languages, and with the second text in English.
  stsb-translated:
    <<: *stsb
    role: training
    optional: true
    first: 200
    files:
      ru-captions: {file: stsb/stsb-ru-train.csv, skip: 1000, translates: &train stsb/stsb-en-train.csv}
      ru-en-captions: {file: stsb/stsb-ru-train.csv, skip: 1000, translates: *train, text2_from: *train}
      ru-headlines: {file: stsb/stsb-ru-train.csv, skip: 3750, translates: *train}
      ru-en-headlines: {file: stsb/stsb-ru-train.csv, skip: 3750, translates: *train, text2_from: *train}
      pl-captions: {file: stsb/stsb-pl-train.csv, skip: 1200, translates: *train}
      pl-en-captions: {file: stsb/stsb-pl-train.csv, skip: 1200, translates: *train, text2_from: *train}
      pl-headlines: {file: stsb/stsb-pl-train.csv, skip: 3950, translates: *train}
      pl-en-headlines: {file: stsb/stsb-pl-train.csv, skip: 3950, translates: *train, text2_from: *train}
      de-captions: {file: stsb/stsb-de-train.csv, skip: 1400, translates: *train}
      de-en-captions: {file: stsb/stsb-de-train.csv, skip: 1400, translates: *train, text2_from: *train}
      de-headlines: {file: stsb/stsb-de-train.csv, skip: 4150, translates: *train}
      de-en-headlines: {file: stsb/stsb-de-train.csv, skip: 4150, translates: *train, text2_from: *train}
      es-captions: {file: stsb/stsb-es-train.csv, skip: 1600, translates: *train}
      es-en-captions: {file: stsb/stsb-es-train.csv, skip: 1600, translates: *train, text2_from: *train}
      es-headlines: {file: stsb/stsb-es-train.csv, skip: 4350, translates: *train}
      es-en-headlines: {file: stsb/stsb-es-train.csv, skip: 4350, translates: *train, text2_from: *train}
      zh-captions: {file: stsb/stsb-zh-train.csv, skip: 1800, translates: *train}
      zh-en-captions: {file: stsb/stsb-zh-train.csv, skip: 1800, translates: *train, text2_from: *train}
      zh-headlines: {file: stsb/stsb-zh-train.csv, skip: 4550, translates: *train}
      zh-en-headlines: {file: stsb/stsb-zh-train.csv, skip: 4550, translates: *train, text2_from: *train}
  look-alikes: {layout: look-alikes, role: training, optional: true}
  look-alikes-multi: {layout: look-alikes, role: training, optional: true,
    languages: [de, es, fr, it, ja, nl, pl, pt, ru, uk, zh]}
  sick-train:
    {<<: *sick, role: training, optional: true, files: {train: sick/SICK_train.txt, trial: sick/SICK_trial.txt}}
  paws-dev: {<<: *paws, role: training, optional: true, files: {dev: paws-wiki/dev.tsv}}
  # These files have the same pairs, and no ids. Each language starts at another row, so that a
  # `first` of up to 400 gives distinct pairs.
  pawsx-dev:
    <<: *pawsx
    role: training
    optional: true
    header: false
    files:
      de: paws-x/dev-de.tsv
      zh: {file: paws-x/dev-zh.tsv, translates: paws-x/dev-de.tsv, skip: 400}
      es: {file: paws-x/dev-es.tsv, translates: paws-x/dev-de.tsv, skip: 800}
      fr: {file: paws-x/dev-fr.tsv, translates: paws-x/dev-de.tsv, skip: 1200}
      ja: {file: paws-x/dev-ja.tsv, translates: paws-x/dev-de.tsv, skip: 1600}
  cannot-eval: {<<: *cannot, role: training, optional: true, files: {eval: cannot-wmt/cannot_wmt_eval.csv}}

  lee-train: {<<: *lee, role: training}
  lee: {<<: *lee, title: Lee corpus, training: lee-train}
