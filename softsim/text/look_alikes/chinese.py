"""Chinese look-alikes, in simplified characters."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    "who": "医生|老师|邻居|司机|律师|护士|主任|学生",
    "name": "玛丽亚|劳拉|戴安娜|彼得|马克|维克多",
    "verb": "邀请|批评|雇用|认出|叫醒|支持",
    "beast": "狗|猫|狐狸|狼|山羊|马",
    "doing": "追赶|咬|闻|吓唬",
    "thing": "一本书|一把钥匙|一盏灯|一辆自行车|一台相机|一张地图",
    "city": "柏林|巴黎|伦敦|马德里|布拉格",
    "when": "昨天|星期一|上周|午饭后|晚上",
    "more": "挣得多/挣得少|跑得快/跑得慢|工作时间长/工作时间短|起得早/起得晚",
    "cause": "压力|失眠|贫困|疾病|失业",
    "drink": "咖啡|牛奶|啤酒|茶",
    "count": "5/五|7/七|9/九|12/十二|20/二十|30/三十|40/四十",
    "big": "250/二百五十|1500/一千五百|86/八十六|45000/4.5万|720/七百二十",
    "weight": "2.5/2500|0.75/750|1.2/1200|4.8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who}{when}{verb}了{who2}
= {who2}{when}被{who}{verb}了
= {when}，{who}{verb}了{who2}
= {when}{verb}{who2}的是{who}
! {who2}{when}{verb}了{who}
! {who}{when}被{who2}{verb}了
! {when}，{who2}{verb}了{who}

{name}{verb}了{name2}
= {name2}被{name}{verb}了
= 是{name}{verb}了{name2}
! {name2}{verb}了{name}
! {name}没有{verb}{name2}

{beast}在花园里{doing}{beast2}
= {beast2}在花园里被{beast}{doing}
= 花园里，{beast}正在{doing}{beast2}
! {beast2}在花园里{doing}{beast}
! 花园里，{beast2}正在{doing}{beast}

{name}给了{name2}{thing}
= {name}把{thing}交给了{name2}
= {name2}从{name}那里得到了{thing}
! {name2}给了{name}{thing}
! {name}从{name2}那里得到了{thing}

火车从{city}开往{city2}
= 开往{city2}的火车从{city}出发
= 这趟列车由{city}驶向{city2}
! 火车从{city2}开往{city}
! 开往{city}的火车从{city2}出发

{who}比{who2}{more}
= {who2}比{who}{more.1}
! {who2}比{who}{more}
! {who}比{who2}{more.1}

{cause}常常导致{cause2}
= {cause}是{cause2}的常见原因
= {cause2}常常由{cause}引起
! {cause2}常常导致{cause}
! {cause}常常由{cause2}引起

{name}和{name2}买了{thing}、{thing2}和{thing3}
= {name2}和{name}买了{thing}、{thing2}和{thing3}
= {name}和{name2}买了{thing3}、{thing}和{thing2}
! {name}和{name2}卖了{thing}、{thing2}和{thing3}

{who}{when}订了{count}把椅子
= {who}{when}订了{count.1}把椅子
= {when}，{who}订购了{count}把椅子
! {who}{when}订了{count2}把椅子
! {who}{when}订了{count2.1}把椅子

这里住着{big}人
= 这里住着{big.1}人
= 这个地方有{big}名居民
! 这里住着{big2}人
! 这里住着{big2.1}人

包裹重{weight}公斤
= 包裹重{weight.1}克
= 这个包裹的重量是{weight}千克
! 包裹重{weight2}公斤
! 这个包裹的重量是{weight2}千克

博物馆于{year}年开放
= {year}年，博物馆正式开馆
= 博物馆是{year}年开放的
! 博物馆于{year2}年开放
! {year2}年，博物馆正式开馆

{who}{when}没来开会
= {when}，{who}未出席会议
= {who}{when}缺席了会议
! {who}{when}来开会了
! {when}，{who}出席了会议

{when}没有人看见{name}
= {when}谁也没看见{name}
= {name}{when}没被任何人看见
! {when}有人看见{name}
! {when}{name}没有看见人

{name}从不喝{drink}
= {name}从来都不喝{drink}
= {drink}，{name}是根本不喝的
! {name}喝{drink}
! {name}总是喝{drink}

{who}欠{who2}{count}欧元
= {who}欠了{who2}{count.1}欧元
= {who}得还给{who2}{count}欧元
! {who2}欠{who}{count}欧元
! {who}欠{who2}{count2}欧元
"""
_OWN = """
这台电脑无法连接网络
= 这台电脑上不了网
= 这部计算机不能联网
! 这台电脑可以连接网络

他会游泳
= 他懂得怎么游泳
! 他不会游泳
! 他不懂得怎么游泳

事故没有造成人员伤亡
= 事故中无人伤亡
! 事故造成了人员伤亡

请不要关门
= 请别把门关上
! 请关门

公司同意了他的请求
= 他的要求得到了公司的批准
! 公司不同意他的请求
! 公司拒绝了他的请求

怎样打开蓝牙？
= 蓝牙要如何开启？
! 怎样关闭蓝牙？

这两种方法非常不同
= 这两种方法差别很大
= 这两种方法很不一样
! 这两种方法非常相似

两只熊猫在吃竹子
= 有2只熊猫正在吃竹子
! 三只熊猫在吃竹子
! 有6只熊猫正在吃竹子

这套房子卖了300万元
= 这套住房以三百万元成交
! 这套房子卖了30万元

飞机晚点了两个小时
= 航班延误了120分钟
! 飞机晚点了两天
! 飞机晚点了四个小时

产量增长了百分之十五
= 产量提高了15%
! 产量增长了百分之五十
! 产量下降了百分之十五

因为他生气，所以她走了
= 她走了，因为他生气
= 她之所以离开，是因为他发火
! 因为她走了，所以他生气

韩国队战胜了日本队
= 日本队输给了韩国队
! 日本队战胜了韩国队

手机在书的上面
= 书的上面是手机
! 书在手机的上面

小王把小李推倒了
= 小李被小王推倒了
! 小李把小王推倒了
! 小王被小李推倒了

一个男人正在弹钢琴
= 一名男子在演奏钢琴
! 一个男人没有在弹钢琴

今天天气很热
= 今天气温很高
! 今天天气很冷

张伟和李娜结婚了
= 李娜和张伟结婚了
= 张伟与李娜成了夫妻
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS, full_stop="。"), _PARALLEL, _OWN)
