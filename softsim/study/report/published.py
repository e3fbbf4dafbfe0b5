"""What others have published: figures, and what their models were trained on."""

# Yeh and Agirre 2013, Table 2: Pearson on headlines, OnWN, FNWN and SMT.
SUBSET_SIZES = {"headlines": 750, "OnWN": 561, "FNWN": 189, "SMT": 750}
STS2013 = {
    "system1": (0.6083, 0.2915, 0.2790, 0.3065),
    "system2": (0.6359, 0.3664, 0.2713, 0.3476),
    "system3": (0.5443, 0.2843, 0.2705, 0.3275),
    "nlpm": (0.5791, 0.3157, 0.3211, 0.2698),
    "esa": (0.5739, 0.7222, 0.1781, 0.2980),
    "lex_only": (0.5455, 0.3237, 0.2095, 0.3146),
}

# Its Table 3: vector window, RBM and ESA.
PHRASES = {
    ("heart attack", "cardiac arrest"): (0.354, 0.544, 0.182),
    ("door key", "cardiac arrest"): (-0.14, -0.177, 0),
    ("baby food", "cat food"): (0.762, 0.907, 0.079),
    ("dog food", "cat food"): (0.886, 0.914, 0.158),
    ("rotten food", "baby food"): (0.482, 0.473, 0.071),
    ("frozen solid", "thawed out"): (0.046, -0.331, 0.102),
    ("severely burnt", "frozen stiff"): (-0.023, -0.155, 0),
    ("uphill slog", "raced downhill"): (0.03, -0.322, 0.043),
    ("small cat", "large dog"): (0.817, 0.905, 0.007),
    ("ran along", "sprinted by"): (0.31, 0.238, 0.004),
    ("ran quickly", "jogged rapidly"): (0.349, 0.327, 0.001),
    ("deathly ill", "very sick"): (0.002, 0.177, 0.004),
    ("ran to", "raced to"): (0.815, 0.829, 0.013),
    ("free drinks", "drinks free"): (0.001, 0.042, 1),
    ("door key", "combination lock"): (0.098, 0.093, 0.104),
    ("frog blast", "vent core"): (0.003, 0.268, 0.004),
}

# Nikolaichuk 2025, Table 2, times 100: Pearson and Spearman for en-en, uk-uk, uk-en, en-uk, mean.
ENCODERS = {
    "labse": (74.9, 73.6, 74.4, 73.1, 72.0, 70.3, 71.7, 69.9, 73.3, 71.7),
    "minilm": (85.1, 83.9, 81.6, 80.1, 78.8, 75.1, 78.1, 74.6, 80.9, 78.4),
    "staticsim": (82.1, 79.6, 72.7, 70.1, 63.6, 60.5, 63.4, 60.2, 70.5, 67.6),
    "distiluse": (81.0, 78.7, 76.7, 74.4, 73.5, 70.0, 73.0, 69.5, 76.1, 73.1),
    "gte": (87.4, 87.4, 85.1, 84.1, 80.6, 77.8, 80.6, 78.1, 83.4, 81.9),
    "mpnet": (86.3, 85.9, 83.1, 82.1, 80.7, 78.0, 80.6, 77.8, 82.7, 81.0),
}

# Pooled Spearman times 100 on STS 2012 to 2016, STS-B test and SICK, and their mean. SimCSE's rows
# are from its README; the others are from MTEB's results, where SICK is all of its 9,927 pairs.
SEVEN_SETS: dict[str, tuple[float | None, ...]] = {
    "potion-base-8M": (62.25, 77.28, 71.91, 79.75, 76.26, 75.41, 64.68, 72.51),
    "all-MiniLM-L6-v2": (72.37, 80.60, 75.59, 85.39, 78.99, 82.03, 77.58, 78.94),
    "all-mpnet-base-v2": (72.63, 83.48, 78.00, 85.66, 80.03, 83.42, 80.59, 80.55),
    "SimCSE BERT-base": (75.30, 84.67, 80.19, 85.40, 80.82, 84.26, 80.39, 81.58),
    "SimCSE RoBERTa-large": (None, None, None, None, None, None, None, 83.76),
    "Qwen3-Embedding-4B": (86.61, 94.39, 90.94, 93.77, 93.34, 93.70, 88.06, 91.54),
}

# The corpora that a pretrained model learnt from and that a benchmark's texts come from too. The
# first two entries are from the models' cards. The others are distilled from
# paraphrase-MiniLM-L12-v2 and paraphrase-mpnet-base-v2, whose data the Sentence Transformers docs
# list.
PRETRAINED_ON = {
    "sentence-transformers/all-MiniLM-L6-v2": ("SNLI", "Stack Exchange", "Flickr captions"),
    "cross-encoder/nli-MiniLM2-L6-H768": ("SNLI",),
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "SNLI",
        "Stack Exchange",
        "Flickr captions",
    ),
    "sentence-transformers/paraphrase-multilingual-mpnet-base-v2": (
        "SNLI",
        "Stack Exchange",
        "Flickr captions",
    ),
}
# By corpus and benchmark: the part that is drawn from it, as the benchmark's own files say.
DRAWN_FROM = {
    "SNLI": {"stsb": "125 pairs of STS-B test", "sts2017": "nearly all of STS 2017"},
    "Stack Exchange": {
        "sts2015": "STS 2015's forum answers",
        "sts2016": "STS 2016's questions and answers",
    },
    "Flickr captions": {"sick": "part of SICK"},
}
