questions:
  - id: imbalance-always-healthy
    topic: imbalance
    scenario: clinic
    matrix: {tp: 0, fp: 0, fn: 20, tn: 980}
    ask:
      - accuracy
      - recall
      - what: choice
        prompt: {en: 'Why can this model’s precision not be calculated?', zh: 这个模型为什么算不出精确率？}
        skill: diagnosis
        hint: {en: Write down the denominator of precision., zh: 写出精确率的分母。}
        right:
          text: {en: It never predicts “Sick”, zh: 它从不预测“患病”}
          why:
            en: TP + FP is 0, so precision is 0/0, which is undefined.
            zh: TP + FP 等于 0，精确率是 0/0，没有定义。
        wrong:
          - text: {en: None of the patients is sick, zh: 就诊者中没有人患病}
            why:
              en: Twenty are sick, and the model misses them all.
              zh: 有 20 人患病，只是全被模型漏掉了。
          - text: {en: The classes are imbalanced, zh: 类别不平衡}
            why:
              en: Precision exists on any data, as long as something is predicted positive.
              zh: 不管数据是否平衡，只要有样本被判为正类，就能算出精确率。

  - id: imbalance-lazy-filter
    topic: imbalance
    scenario: spam
    matrix: {pattern: never-positive}
    rows: actual
    ask: [accuracy, recall, diagnosis]

  - id: imbalance-beat-the-baseline
    topic: imbalance
    scenario: fraud
    matrix: {pattern: imbalance-trap}
    ask: [accuracy, baseline]

  - id: imbalance-not-always-bad
    topic: imbalance
    scenario: tumours
    matrix: {pattern: good-but-imbalanced}
    ask: [baseline, recall, diagnosis]

  - id: imbalance-positive-majority
    topic: imbalance
    scenario: pipes
    matrix: {pattern: positive-majority}
    ask: [baseline, specificity, diagnosis]

  - id: imbalance-diagnose-reviews
    topic: imbalance
    scenario: reviews
    matrix: {pattern: flags-everything}
    ask: [diagnosis, baseline]

  - id: imbalance-diagnose-bottles
    topic: imbalance
    scenario: bottles
    matrix: {pattern: coin-flip}
    negative_first: true
    ask: [diagnosis]

  - id: imbalance-diagnose-cheats
    topic: imbalance
    scenario: cheats
    matrix: {pattern: false-alarm-flood}
    ask:
      - precision
      - what: choice
        prompt: {en: 'Why is the precision so low?', zh: 精确率为什么这么低？}
        skill: diagnosis
        hint:
          en: Find the share of each class that is flagged, then compare the class sizes.
          zh: 先算每一类中被判为作弊的比例，再比较两类的人数。
        right:
          text:
            en: A minority of a far larger class is wrongly flagged
            zh: 正常玩家太多，少数被误报，人数也不少
          why:
            en: 'Flagging {fpr} of the {actual_negative} honest players gives FP = {fp}, against TP = {tp}.'
            zh: '{actual_negative} 名正常玩家中误报 {fpr}，FP 就有 {fp}，而 TP 只有 {tp}。'
        wrong:
          - text: {en: Most of the honest players are wrongly flagged, zh: 大多数正常玩家都被误报了}
            why:
              en: 'It clears {tn} of the {actual_negative} honest players.'
              zh: '{actual_negative} 名正常玩家中，它判对了 {tn} 名。'
          - text: {en: Most of the cheating players are never caught, zh: 大多数作弊玩家都没被查出来}
            why:
              en: 'The recall is {recall}. Besides, FN is not in the formula for precision.'
              zh: '召回率有 {recall}，何况精确率的公式里没有 FN。'

  - id: imbalance-diagnose-welds
    topic: imbalance
    scenario: welds
    matrix: {pattern: imbalance-trap}
    rows: actual
    ask: [diagnosis, baseline]

  - id: imbalance-fairer-score
    topic: imbalance
    scenario: wildfire
    matrix: {pattern: imbalance-trap}
    ask: [accuracy, balanced-accuracy]

  - id: imbalance-three-classes
    topic: imbalance
    story:
      en: 'A model sorts {total} support messages by subject.'
      zh: '模型把 {total} 条客服消息按主题分类。'
    matrix: {pattern: weak-small-class, labels: [{en: Billing, zh: 账单}, {en: Delivery, zh: 配送}, {en: Returns, zh: 退货}]}
    rows: actual
    ask: [baseline, accuracy]

  - id: imbalance-advertised-accuracy
    topic: imbalance
    story:
      en: A filter is advertised as 99% accurate. Only 1% of the test emails were spam.
      zh: 某过滤器宣称准确率达 99%。测试邮件中只有 1% 是垃圾邮件。
    ask:
      - what: choice
        prompt:
          en: What does this tell us about the spam that it catches?
          zh: 关于它拦下了多少垃圾邮件，能得出什么结论？
        hint:
          en: What would a filter score if it let every email through?
          zh: 如果过滤器对所有邮件一律放行，准确率是多少？
        right:
          text: {en: It may catch none at all, zh: 它可能一封都没拦下}
          why:
            en: Letting every email through also scores 99%. We need the recall.
            zh: 全部放行也有 99% 的准确率，所以还得看召回率。
        wrong:
          - text: {en: It catches 99% of the spam, zh: 它拦下了 99% 的垃圾邮件}
            why:
              en: That would be a recall of 99%. Accuracy counts the genuine emails too.
              zh: 那是召回率 99% 的意思。准确率把正常邮件也算在内。
          - text: {en: It catches at least half, zh: 它至少拦下了一半}
            why:
              en: Missing all of the spam costs only one point of accuracy.
              zh: 就算垃圾邮件全部漏掉，准确率也只少 1 个百分点。

  - id: imbalance-not-the-cause
    topic: imbalance
    story:
      en: 'A student writes: “This model’s accuracy is poor because the classes are imbalanced.”'
      zh: 一位同学写道：“这个模型准确率不高，是因为类别不平衡。”
    matrix: {tp: 500, fp: 400, fn: 0, tn: 100}
    ask:
      - what: choice
        prompt: {en: 'What is wrong with this explanation, if anything?', zh: 这个解释有没有错？错在哪里？}
        skill: diagnosis
        hint: {en: Add up each true class., zh: 把每个真实类别的样本数加起来。}
        right:
          text: {en: The two classes are the same size, zh: 两类样本一样多}
          why:
            en: Each has 500 examples. The model simply predicts positive too readily.
            zh: 两类各有 500 个。问题在于模型太容易判为正类。
        wrong:
          - text: {en: 'Nothing: the classes are 900 to 100', zh: 没有错：两类是 900 比 100}
            why:
              en: Those are the predictions. Balance is about the true classes.
              zh: 那是预测结果的数量。平衡与否要看真实类别。
          - text: {en: The real cause is missed positives, zh: 真正的原因是漏掉了正类}
            why: {en: FN is 0. All 400 errors are false alarms., zh: FN 是 0，400 个错误全是误报。}

  - id: imbalance-playing-safe
    topic: imbalance
    story:
      en: 'A student writes: “This model plays safe: it predicts positive less often than positives occur.”'
      zh: 一位同学写道：“这个模型很保守，判为正类的样本比真实的正类样本还少。”
    matrix: {tp: 5, fp: 20, fn: 10, tn: 65}
    ask:
      - what: choice
        prompt: {en: 'Is the student right?', zh: 这位同学说得对吗？}
        skill: diagnosis
        hint:
          en: Compare the predicted positives with the actual positives.
          zh: 比较预测为正的样本数和真实为正的样本数。
        right:
          text: {en: 'No: it flags 25, and only 15 exist', zh: 不对：判为正类的有 25 个，实际只有 15 个}
          why:
            en: 'It flags too many, and mostly the wrong ones: its precision is 20%.'
            zh: 判为正类的反而偏多，而且大多是错的，精确率只有 20%。
        wrong:
          - text: {en: 'Yes: it flags 15, and 25 exist', zh: 对：判为正类的有 15 个，实际有 25 个}
            why:
              en: That swaps the axes. TP + FP = 25 are flagged, and TP + FN = 15 exist.
              zh: 行列看反了。判为正的是 TP + FP = 25，真实为正的是 TP + FN = 15。
          - text: {en: 'Yes: it flags only 5, and 15 exist', zh: 对：判为正类的只有 5 个，实际有 15 个}
            why:
              en: Five are flagged rightly, but 20 more are flagged wrongly.
              zh: 判为正类且判对的是 5 个，另外还有 20 个误报。
      - baseline

  - id: imbalance-rarer-disease
    topic: imbalance
    story:
      en: A test moves from a hospital to the general public, where the disease is far rarer. Its recall and specificity both stay at 90%.
      zh: 某项检测从医院推广到普通人群，患病比例大幅降低。它的召回率和特异度仍然都是 90%。
    ask:
      - what: choice
        prompt: {en: 'What happens to its precision?', zh: 它的精确率会怎样？}
        skill: diagnosis
        hint:
          en: Try 500 sick people in 1,000, then 10 in 1,000.
          zh: 先假设 1,000 人中有 500 人患病，再假设只有 10 人。
        right:
          text: {en: It falls, zh: 下降}
          why:
            en: There are fewer true positives, and more healthy people to flag wrongly.
            zh: 真阳性变少了，可能被误报的健康人却变多了。
        wrong:
          - text: {en: It rises, zh: 上升}
            why:
              en: Fewer sick people means fewer true positives among the alarms.
              zh: 病人越少，警报中真阳性所占的比例就越低。
          - text: {en: It stays the same, zh: 不变}
            why:
              en: Precision draws on both true classes, so it depends on their sizes.
              zh: 精确率涉及两个真实类别，会随两类的比例而变。
