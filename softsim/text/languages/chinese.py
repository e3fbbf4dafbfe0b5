"""Chinese, in simplified characters and the commonest traditional ones."""

from softsim.text.languages.language import Calendar, Grammar, Language, Negation, Numbers, Voice
from softsim.text.languages.tables import forms, units, valued

_BE = forms("是")

_GRAMMAR = Grammar(
    determiners=forms("这 那 这些 那些 个 一 也 都"),
    copulas=_BE,
    auxiliaries=_BE | forms("了 过 着 正在 已经 会 将"),
    coordinators=forms("和 与 及 以及 或 或者 但 但是 而 并且 而且 &"),
    prepositions=forms("在 从 到 向 往 给 对 比 被 把 由 为 跟 用 于 的"),
    subordinators=forms("因为 由于 所以 如果 虽然 当"),
    particles=forms("吗 呢 吧 啊 地 得"),
    light_words=forms("我 你 您 他 她 它 们 有 能 可以 要 很 还 请 什么 怎么"),
    case_markers=forms("被 把 由 给 的"),
    both_ways=_BE | forms("和 与 跟 旁边 附近 结婚 见面 一样 相同 相似 一起"),
)

_ONLY_LOOK_NEGATED = (
    "不同(?!意)|不[仅僅但过過错錯断斷久管论論然少幸安锈良明止时已]|不得不|不好意思|差不多|[对了]不起"
    "|(?P<asked>.)[不没沒](?P=asked)"  # 是不是 asks a question
    "|[淹沉埋吞出]没|没收|未[来來婚]|未成年|[无無][论論线線聊数數辜限疑]|无人机|无家可归"
    "|不定|无[视损]"
    "|[特区分级类性个告识派差辨鉴道送离]别|别[人的处墅名]"
)
_UNITS = """
mm 毫米; cm 厘米; m 米; km 公里 千米; mi 英里; ft 英尺; in 英寸; mg 毫克; g 克; kg 公斤 千克; t 吨
lb 磅; ml 毫升; l 升; s 秒 秒钟; min 分钟; h (|个)小时; day 天; week 周 (|个)星期; month 个月
year 年; $ 美元; € 欧元; £ 英镑; ¢ 美分
"""

CHINESE = Language(
    negation=Negation(
        negators=forms("不 没 沒 未 无 無 勿 别 (并|而|绝)非"),
        false_negators=_ONLY_LOOK_NEGATED,
        implying=forms("缺 拒 停 失 难"),
        by_clause=True,
    ),
    numbers=Numbers(
        words=valued("0 零 〇; 1 一; 2 二 两 兩; 3 三; 4 四; 5 五; 6 六; 7 七; 8 八; 9 九"),
        multipliers=valued("10 十; 100 百; 1000 千; 10000 万 萬; 100000000 亿 億"),
        decimal_mark=".",
        also_articles=forms("一"),
        counters=forms(
            "个 個 人 名 位 只 隻 条 头 匹 辆 架 艘 本 张 件 把 台 部 家 座 间 栋 棵 块 元 岁 次 倍"
            " 种 份 杯 瓶 箱 盒 双 对 支 片 场 层 楼 号 点 月 日 项 封 页 章 队 国 起 枚 颗 门 套"
        ),
        idioms=forms("(周|星期|礼拜)(一|二|三|四|五|六) 十分(重|高|好|感|满|困) 十字 四周 两者"),
        vague=forms("数 几 幾 上 成"),
        drops_last_multiplier=True,
        percent_before="百分之",
    ),
    units=units(_UNITS),
    calendar=Calendar(after_years=forms("年")),
    grammar=_GRAMMAR,
    # The agent comes before the verb, which `Voice` cannot say. So it has no `verbs`.
    voice=Voice(agent_markers=forms("被 由")),
    unspaced=True,
)
