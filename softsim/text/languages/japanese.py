"""Japanese. Its particles follow their words, and stand here as its prepositions."""

from softsim.text.languages.language import Calendar, Grammar, Language, Negation, Numbers
from softsim.text.languages.tables import forms, units, valued

_BE = forms("です でした だ だった である")
# Alone, one of these is a particle or a part of an ending.
_HIRAGANA = frozenset(map(chr, range(ord("ぁ"), ord("ゖ") + 1)))

_GRAMMAR = Grammar(
    determiners=forms("この その あの も"),
    copulas=_BE,
    auxiliaries=_BE | forms("ます ました いる いた います いました ある あった された される"),
    coordinators=forms("と や または および そして しかし &"),
    prepositions=forms("は が を に へ で の から まで より によって"),
    subordinators=forms("ので ため なら けれど"),
    particles=forms("か ね よ"),
    light_words=_HIRAGANA | forms("私 彼 彼女 これ それ こと とても"),
    case_markers=forms("は が を に の によって"),
    both_ways=_BE | forms("と 隣 近く 結婚 同じ 一緒"),
)

_ONLY_LOOK_NEGATED = (
    "(?:少|危|汚|切|幼|間も|まも|もったい|違い|仕方が?)な(?:い|く|かった)"
    "|(?:なければ|なくては|ないと)(?:な[らり]|いけ)(?:ない|なかった|ません)"  # must
    "|かも(?:しれ|知れ)(?:ない|ません)"  # may
    "|(?:だけでは?|のみでは?|ばかりで)なく|のみならず|(?:かかわ|関わ|相変わ)らず"
    "|すみません|ではないか|ではないでしょうか|[みこ]なし"
)
_UNITS = """
mm ミリ(|メートル); cm センチ(|メートル); m メートル; km キロメートル; mi マイル; ft フィート
in インチ; mg ミリグラム; g グラム; kg キログラム; t トン; ml ミリリットル; l リットル
s 秒(|間); min 分(|間); h 時間; day 日(|間); week 週間; month (か|ヶ|ヵ|カ)月(|間); year 年(|間)
% パーセント; $ ドル; € ユーロ; ¥ 円; ¢ セント
"""

JAPANESE = Language(
    negation=Negation(
        negators=forms("ない なかった なく なければ ません なし ずに (せ|ら|れ|き)ず 無(い|く|し)"),
        false_negators=_ONLY_LOOK_NEGATED,
        implying=forms("不 無 未 非 欠 拒 止"),
        by_clause=True,
    ),
    numbers=Numbers(
        words=valued("0 零 〇; 1 一; 2 二; 3 三; 4 四; 5 五; 6 六; 7 七; 8 八; 9 九"),
        multipliers=valued("10 十; 100 百; 1000 千; 10000 万; 100000000 億"),
        decimal_mark=".",
        also_articles=forms("一"),
        counters=forms(
            "つ 人 名 匹 頭 羽 台 本 枚 冊 個 軒 回 度 倍 歳 才 階 番 杯 箱 機 隻 点 時 月 部 社"
            " 位 章 種 組 足 通 脚 着 粒 席 歩 発 件 キロ ページ"
        ),
        idioms=forms("十分(な|に|だ|で|。|、) 不十分 一(日中|時) 万(が|全)"),
        vague=forms("数 何"),
    ),
    units=units(_UNITS),
    calendar=Calendar(after_years=forms("年")),
    grammar=_GRAMMAR,
    unspaced=True,
)
