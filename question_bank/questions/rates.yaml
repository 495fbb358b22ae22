questions:
  - id: rates-worked
    topic: rates
    scenario: clinic
    matrix: {tp: 45, fp: 30, fn: 5, tn: 120}
    ask: [specificity, fpr, fnr, balanced-accuracy]

  - id: rates-both-classes
    topic: rates
    scenario: tumours
    matrix: {pattern: middling}
    ask: [recall, specificity]

  - id: rates-two-error-rates
    topic: rates
    scenario: intrusion
    matrix: {pattern: false-alarm-flood, exposes: [complement]}
    rows: actual
    ask: [fpr, fnr]

  - id: rates-trusting-a-negative
    topic: rates
    scenario: outbreak
    matrix: {pattern: positive-majority}
    ask:
      - {what: meaning, of: npv}
      - npv

  - id: rates-overall-error
    topic: rates
    scenario: bottles
    matrix: {pattern: really-good, exposes: [complement]}
    negative_first: true
    ask: [error-rate]

  - id: rates-balanced-accuracy
    topic: rates
    scenario: returns
    matrix: {pattern: positive-majority}
    ask: [recall, specificity, balanced-accuracy]

  - id: rates-specificity-in-words
    topic: rates
    scenario: spam
    matrix: {pattern: middling}
    ask:
      - {what: meaning, of: specificity}
      - specificity

  - id: rates-fpr-in-words
    topic: rates
    scenario: baggage
    matrix: {pattern: false-alarm-flood}
    ask:
      - {what: meaning, of: fpr}
      - fpr

  - id: rates-formulas-for-negatives
    topic: rates
    story:
      en: Write each formula in terms of TP, FP, FN and TN.
      zh: 用 TP、FP、FN、TN 写出各个公式。
    ask:
      - {what: formula, of: specificity}
      - {what: formula, of: npv}

  - id: rates-formulas-for-errors
    topic: rates
    story:
      en: Write each formula for errors in terms of TP, FP, FN and TN.
      zh: 用 TP、FP、FN、TN 写出下面几种错误比例的公式。
    ask:
      - {what: formula, of: fpr}
      - {what: formula, of: fnr}
      - {what: formula, of: error-rate}

  - id: rates-spot-the-slip
    topic: rates
    scenario: reviews
    matrix: {pattern: middling}
    ask:
      - {what: find-mistake, of: specificity}

  - id: missing-from-recall
    topic: rates
    scenario: clinic
    story:
      en: 'One count in a clinic’s screening results is smudged.'
      zh: '诊所的筛查结果中，有一个数字看不清了。'
    matrix: {pattern: middling}
    hide: [fn]
    given: [recall]
    ask: [fn, accuracy]

  - id: missing-from-precision
    topic: rates
    scenario: spam
    story:
      en: 'A report on a spam filter leaves out one count.'
      zh: '一份垃圾邮件过滤器的报告漏写了一个数字。'
    matrix: {pattern: false-alarm-flood}
    hide: [fp]
    given: [precision]
    ask: [fp]

  - id: missing-from-accuracy
    topic: rates
    story: {en: One cell of this matrix has been left blank., zh: 这个矩阵有一个格子空着。}
    matrix: {tp: 30, fp: 15, fn: 5, tn: 50}
    hide: [tn]
    given: [accuracy]
    ask: [tn, precision]

  - id: missing-true-positives
    topic: rates
    scenario: leaves
    story:
      en: 'One count from a survey of vine leaves has been lost.'
      zh: '葡萄叶病害的检测结果丢失了一个数字。'
    matrix: {pattern: middling}
    rows: actual
    hide: [tp]
    given: [precision]
    ask: [tp, recall]

  - id: missing-from-specificity
    topic: rates
    scenario: welds
    story:
      en: 'A report on a crack detector leaves out one count.'
      zh: '一份焊缝裂纹检测报告漏写了一个数字。'
    matrix: {tp: 18, fp: 20, fn: 2, tn: 180}
    hide: [fp]
    given: [specificity]
    ask: [fp]

  - id: rates-other-names
    topic: rates
    story:
      en: A medical paper gives a test’s “sensitivity”.
      zh: 一篇医学论文给出了某项检测的 sensitivity（灵敏度）。
    ask:
      - what: choice
        prompt: {en: 'Which metric is that?', zh: 它指的是哪个指标？}
        skill: meanings
        hint:
          en: A sensitive test reacts whenever the disease is present.
          zh: 检测很灵敏，就是说只要有病就能查出来。
        right:
          text: {en: Recall, zh: 召回率}
          why:
            en: Sensitivity, recall and the true positive rate are all TP / (TP + FN).
            zh: 灵敏度、召回率、真阳性率是同一个指标：TP / (TP + FN)。
        wrong:
          - text: {en: Precision, zh: 精确率}
            why:
              en: Medicine calls precision the positive predictive value.
              zh: 精确率在医学上叫阳性预测值。
          - text: {en: Specificity, zh: 特异度}
            why:
              en: Specificity is the share of healthy people who are cleared.
              zh: 特异度是健康的人中被判为健康的比例。
          - text: {en: Accuracy, zh: 准确率}
            why:
              en: Accuracy covers both classes; sensitivity covers only the sick.
              zh: 准确率涉及两类人，灵敏度只看患病的人。

  - id: rates-add-up-to-one
    topic: rates
    story: {en: Some rates come in pairs., zh: 有些指标是成对出现的。}
    ask:
      - what: choice
        prompt: {en: 'Which two always add up to 100%?', zh: 哪两个指标之和总是 100%？}
        hint: {en: Look for two rates with the same denominator., zh: 找分母相同的两个指标。}
        right:
          text: {en: Specificity and false positive rate, zh: 特异度和假阳性率}
          why:
            en: Every actual negative is either cleared (TN) or flagged (FP).
            zh: 每个真实的负类样本，不是判对（TN）就是误报（FP）。
        wrong:
          - text: {en: Precision and false positive rate, zh: 精确率和假阳性率}
            why:
              en: Precision divides by TP + FP, but the false positive rate by FP + TN.
              zh: 精确率的分母是 TP + FP，假阳性率的分母是 FP + TN。
          - text: {en: False positive rate and false negative rate, zh: 假阳性率和假阴性率}
            why:
              en: They concern different classes. For a perfect model both are 0.
              zh: 两者针对不同的类别。完美的模型两者都是 0。
