questions:
  - id: threshold-worked
    topic: thresholds
    story:
      en: 'A model gives each of {total} examples a score.'
      zh: '模型给 {total} 个样本逐一打分。'
    scores: {positives: [0.9, 0.8, 0.45, 0.35], negatives: [0.7, 0.4, 0.32, 0.1]}
    threshold: 0.5
    ask:
      - precision
      - recall
      - {what: precision, threshold: 0.3}
      - {what: recall, threshold: 0.3}

  - id: threshold-to-matrix
    topic: thresholds
    scenario: spam
    scores: {size: 8}
    threshold: 0.5
    ask: [tp, fp, fn, tn]

  - id: threshold-to-metrics
    topic: thresholds
    scenario: tumours
    scores: {size: 10}
    threshold: 0.4
    ask: [precision, recall]

  - id: threshold-to-accuracy
    topic: thresholds
    scenario: rain
    scores: {size: 10}
    threshold: 0.6
    ask: [accuracy, f1]

  - id: threshold-on-the-line
    topic: thresholds
    scenario: reviews
    scores: {positives: [0.95, 0.7, 0.6, 0.4], negatives: [0.6, 0.5, 0.3, 0.2]}
    threshold: 0.6
    ask: [tp, fp]

  - id: threshold-cheaper-setting
    topic: thresholds
    scenario: mushrooms
    scores: {positives: [0.9, 0.75, 0.45, 0.35], negatives: [0.65, 0.4, 0.25, 0.2, 0.15, 0.05]}
    threshold: 0.5
    costs: {fp: 1, fn: 20}
    ask:
      - cost
      - {what: cost, threshold: 0.3}

  - id: threshold-miss-fewer
    topic: thresholds
    scenario: clinic
    scores: {size: 8}
    threshold: 0.5
    ask:
      - recall
      - what: choice
        prompt:
          en: From now on, the clinic wants to miss as few sick patients as it can. Which change helps?
          zh: 诊所希望今后尽量少漏掉病人。哪种做法有帮助？
        hint:
          en: A patient is flagged when the score reaches the threshold.
          zh: 得分达到阈值，就会被判为患病。
        right:
          text: {en: Lower the threshold, zh: 降低阈值}
          why:
            en: More patients are flagged, so recall can only rise or stay the same.
            zh: 被判为患病的人变多，召回率只会上升或不变。
        wrong:
          - text: {en: Raise the threshold, zh: 提高阈值}
            why:
              en: Fewer patients are flagged, so recall cannot rise.
              zh: 被判为患病的人变少，召回率不可能上升。
          - text: {en: Halve all of the scores, zh: 把所有得分减半}
            why:
              en: Fewer scores then reach the threshold, as if it had been raised.
              zh: 这样达到阈值的得分更少，相当于提高了阈值。

  - id: threshold-fewer-false-alarms
    topic: thresholds
    scenario: accounts
    matrix: {pattern: flags-everything}
    ask:
      - fpr
      - what: choice
        prompt:
          en: Too many real users are locked out. What should the website do?
          zh: 被误封的正常用户太多了。网站应该怎么做？
        hint:
          en: Should the model need more evidence before it flags, or less?
          zh: 要把一个账号判为虚假，所需的证据应该更多还是更少？
        right:
          text: {en: Raise the threshold and accept more misses, zh: 提高阈值，接受更多漏报}
          why:
            en: 'Fewer accounts are flagged: false alarms fall, but more fakes may get through.'
            zh: 被封的账号变少，误报随之减少，但可能放过更多虚假账号。
        wrong:
          - text: {en: Lower the threshold and accept more misses, zh: 降低阈值，接受更多漏报}
            why:
              en: A lower threshold flags more accounts, so it cannot cut false alarms.
              zh: 阈值越低，被封的账号越多，误报不会减少。
          - text: {en: Raise the threshold so that both errors fall, zh: 提高阈值，让两种错误都减少}
            why:
              en: Raising the threshold can never reduce the misses.
              zh: 提高阈值绝不可能减少漏报。

  - id: threshold-read-from-matrix
    topic: thresholds
    scenario: churn
    matrix: {pattern: too-strict}
    ask:
      - what: choice
        prompt:
          en: What do these counts suggest about the threshold?
          zh: 从这些数字看，阈值可能是怎样的？
        hint: {en: Compare the misses with the false alarms., zh: 比较漏报和误报的数量。}
        right:
          text: {en: 'It is strict: the model flags too few', zh: 偏严：判为正类的太少}
          why:
            en: 'It flags only {predicted_positive} of the customers, but {actual_positive} leave.'
            zh: '模型只把 {predicted_positive} 位客户判为流失，实际却有 {actual_positive} 位流失。'
        wrong:
          - text: {en: 'It is lax: the model flags too many', zh: 偏松：判为正类的太多}
            why:
              en: 'A lax threshold gives many false alarms. Here FP is {fp} and FN is {fn}.'
              zh: '阈值偏松时误报多，而这里 FP 是 {fp}，FN 是 {fn}。'
          - text: {en: 'It is even: the two errors are level', zh: 适中：两种错误差不多}
            why:
              en: 'They are far from level: FP is {fp} and FN is {fn}.'
              zh: '两者相差很大：FP 是 {fp}，FN 是 {fn}。'

  - id: threshold-at-zero
    topic: thresholds
    story:
      en: Scores run from 0 to 1, and 20% of the examples are positive. The threshold is set to 0.
      zh: 得分介于 0 和 1 之间，样本中有 20% 是正类。现在把阈值设为 0。
    ask:
      - what: choice
        prompt: {en: 'What are the recall and the precision?', zh: 召回率和精确率各是多少？}
        hint: {en: 'Which examples have a score of at least 0?', zh: 哪些样本的得分不低于 0？}
        right:
          text: {en: 'Recall 100%, precision 20%', zh: 召回率 100%，精确率 20%}
          why:
            en: Everything is flagged, so precision equals the share of positives.
            zh: 所有样本都被判为正类，精确率就等于正类所占的比例。
        wrong:
          - text: {en: 'Recall 20%, precision 100%', zh: 召回率 20%，精确率 100%}
            why:
              en: That swaps them. Nothing is missed when everything is flagged.
              zh: 弄反了。全部判为正类时，不会有漏报。
          - text: {en: 'Recall 100%, precision 0%', zh: 召回率 100%，精确率 0%}
            why:
              en: The positives are flagged too, so some of the alarms are right.
              zh: 正类也在其中，所以有一部分警报是对的。

  - id: threshold-what-is-certain
    topic: thresholds
    story:
      en: We raise a model’s threshold and test it on the same examples.
      zh: 提高模型的阈值，再用同一批样本测试。
    ask:
      - what: choice
        prompt: {en: 'Which of these is certain?', zh: 下面哪一项一定成立？}
        hint:
          en: Some examples stop being flagged, and no new ones start.
          zh: 有些样本不再被判为正类，而且不会有新增的。
        right:
          text: {en: Recall does not rise, zh: 召回率不会上升}
          why:
            en: TP cannot grow, and the number of actual positives is fixed.
            zh: TP 不会增加，而真实正类的总数不变。
        wrong:
          - text: {en: Precision does not fall, zh: 精确率不会下降}
            why:
              en: It usually rises, but it can fall if the examples dropped are true positives.
              zh: 它通常会上升，但如果去掉的恰好是真阳性，也可能下降。
          - text: {en: Accuracy does not fall, zh: 准确率不会下降}
            why:
              en: It falls if we lose more true positives than false positives.
              zh: 如果减少的真阳性比假阳性多，准确率就会下降。

  - id: threshold-precision-can-fall
    topic: thresholds
    scenario: videos
    scores: {positives: [0.95, 0.7, 0.65, 0.6], negatives: [0.85, 0.45, 0.3, 0.1]}
    threshold: 0.5
    ask:
      - precision
      - {what: precision, threshold: 0.8}
