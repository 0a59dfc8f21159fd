# What gets a post throttled. It is learnt from the made-up clauses in examples/offences.tsv, and
# read only by the text rules. A label has the id of its rule.
dimensions:
  offence: {zh: 违规说法, ask: Which of the platform's rules a clause breaks., min_confidence: 0.97}

cues:
  offence:
    contact_details: {zh: 站外联系, definition: 留联系方式，或暗示读者到别处找作者。}
    other_shop: {zh: 站外店铺, definition: 让读者去别的平台搜索或下单。只说自己在哪买的不算。}
    engagement_bait: {zh: 诱导互动, definition: 用好处、口令或吓唬换点赞、关注和评论。只是请人留言不算。}
    timed_promise: {zh: 承诺效果, definition: 承诺多久见效，或保证结果。}
    medical_claim: {zh: 医疗说法, definition: 说商品能治病、堪比医美、有医生背书，或对孕妇婴儿都安全。}
    rival_run_down: {zh: 拉踩, definition: 贬低别家来抬高自己。只说自己用得不满意不算。}
    absolute_claim: {zh: 绝对化用语, definition: 说商品第一、无人能比或百分之百。}

lists:
  one_value: [offence]
  screened: [offence]
